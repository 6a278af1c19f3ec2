import HIGModel

extension Action {
    private static let buttonLabels: [String?] = [nil, "systemImage", "image", "role", "action", "intent", "label"]
    private static let actionLabels: [String?] = [
        "title", "subtitle", "image", "selectedImage", "identifier", "discoverabilityTitle", "attributes", "state",
        "handler",
    ]

    /// Whether a SwiftUI button is known to run only where buttons have a role.
    func hasRoles(from minimumOS: OSVersion?) -> Bool {
        [minimumOS, call?.availableFrom].contains { $0.map { $0.major >= 15 } == true }
    }

    /// What marks it destructive, where there is one right way to write that.
    func destructiveMark(from minimumOS: OSVersion?) -> Fix? {
        guard let call else { return markInSpec }
        if isSwiftUI {
            return hasRoles(from: minimumOS) && call["role"] == nil
                ? call.inserting("role", ".destructive", signature: Self.buttonLabels) : nil
        }
        guard let written = call["attributes"] else {
            return call.inserting("attributes", ".destructive", signature: Self.actionLabels)
        }
        let text: String = written.text
        let isList: Bool = text.hasPrefix("[") && text.hasSuffix("]")
        let flags: [String] = (isList ? String(text.dropFirst().dropLast()) : text).pieces(between: ",").compactMap(
            \.trimmed.nonEmpty)
        guard flags.allSatisfy({ $0.hasPrefix(".") && $0.dropFirst().allSatisfy(\.isLetter) }) else { return nil }
        guard let last = flags.last else { return Fix(edits: [Located(".destructive", at: written)]) }
        return isList
            ? Fix(replacing: last, with: "\(last), .destructive", at: written)
            : Fix(edits: [Located("[\(text), .destructive]", at: written)])
    }

    private var markInSpec: Fix? {
        guard Path.suffix(location.path) == "xml", let end = endOfAttributes else { return nil }
        return Fix(edits: [Located(" destructive=\"true\"", at: end)])
    }
}
