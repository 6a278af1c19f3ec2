import HIGModel

/// Decides whether a view controller takes any input besides its peek. Any sign of some counts, however faint.
struct OtherInput {
    private static let signs: [String] = [
        "idselect", "illselect", "selected", "gesture", "recognizer", "addtarget", "addaction", "ibaction", "touches",
        "touchup", "button", "control", "swipe", "editaction", "editing", "menu", "segue", "interaction", "tap",
        "click",
        "slider", "switch", "textfield", "textview", "webview", "accessory", "keycommand", "nib", "source",
    ]
    /// Words that hold a sign and are harmless.
    private static let harmless: [String] = [
        "controller", "userinteractionenabled", "sourceview", "sourcerect", "datasource", "resource",
    ]
    private static let plainViews: Set<String> = [
        "UIView", "UIImageView", "UIStackView", "UITableView", "UITableViewCell", "UICollectionView",
        "UICollectionViewCell",
    ]

    private static let plainProperties: Set<String> = [
        "View", "TableView", "CollectionView", "SourceView", "TextLabel", "DetailTextLabel", "ImageView", "GetCell",
        "DequeueReusableCell",
    ]

    let index: AppIndex

    func isAbsent(besides peek: Member) -> Bool {
        let lineage: [String] = index.lineage(of: peek.home)
        let types: [TypeInfo] = lineage.compactMap(index.type).filter(\.isDeclared)
        guard lineage.contains("UIViewController"), index.seesWhole(peek.home, about: .peeks),
            types.contains(where: { $0.members.contains { !$0.registrations.isEmpty } }),
            !types.contains(where: showsSigns),
            !types.contains(where: { index.context.resources.hasDesignedInput(className: $0.name) })
        else { return false }
        // A subclass may add the input.
        return !index.hasSubclass(of: peek.home)
    }

    private func showsSigns(_ type: TypeInfo) -> Bool {
        type.parts.contains { part in
            part.tokens.words(in: part.body).uniqued().contains { isSign($0, in: part.tokens.language) }
                || delegatesElsewhere(part)
        }
    }

    private func isSign(_ word: String, in language: SourceLanguage) -> Bool {
        // A custom view may take input of its own.
        let namesView: Bool = ["View", "Cell", "Label", "Header"].contains(where: word.hasSuffix)
        if namesView, word.startsWithCapital, word != "UILabel", !Self.plainViews.contains(word) {
            let isCSharpMember: Bool = language == .cSharp && Self.plainProperties.contains(word)
            if !isCSharpMember { return true }
        }
        let lowercased: String = word.lowercased()
        return word != "switch" && lowercased.mentions(anyOf: Self.signs) && !lowercased.mentions(anyOf: Self.harmless)
    }

    /// Whether it makes another object the delegate of a view.
    private func delegatesElsewhere(_ part: TypePart) -> Bool {
        part.body.contains { index in
            part.tokens.isWord(index, in: ["delegate", "Delegate", "WeakDelegate", "setDelegate"])
                && (part.tokens[index + 1].is("=") || part.tokens[index + 1].is(":"))
                && !part.tokens.isWord(index + 2, in: ["self", "this"])
        }
    }
}
