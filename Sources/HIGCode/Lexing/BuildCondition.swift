import HIGModel

/// Decides an `#if` condition for an iPhone build, as far as the platform alone decides it.
package enum BuildCondition {
    private static let holding: Set<String> = [
        "1", "true", "os(iOS)", "canImport(UIKit)", "canImport(SwiftUI)", "TARGET_OS_IOS", "TARGET_OS_IPHONE",
        "__IOS__", "IOS", "__OBJC__",
    ]
    private static let failing: Set<String> = [
        "0", "false", "canImport(AppKit)", "canImport(Cocoa)", "canImport(WatchKit)", "targetEnvironment(macCatalyst)",
        "targetEnvironment(UIKitForMac)", "TARGET_OS_OSX", "TARGET_OS_TV", "TARGET_OS_WATCH", "TARGET_OS_VISION",
        "TARGET_OS_MACCATALYST", "TARGET_OS_UIKITFORMAC", "__MACOS__", "__TVOS__", "__WATCHOS__", "__ANDROID__",
        "__MACCATALYST__", "MACCATALYST", "MACOS", "TVOS", "ANDROID", "WINDOWS", "TIZEN", "BROWSER",
    ]

    /// Nil where it depends on the build, as `DEBUG` does. The condition has no spaces.
    package static func holds(_ condition: String) -> Bool? {
        condition.utf8.count < Limits.textLength ? holds(Array(condition.utf8)[...]) : nil
    }

    private static func holds(_ text: ArraySlice<UInt8>) -> Bool? {
        for (character, decisive) in [("|", true), ("&", false)] as [(Unicode.Scalar, Bool)] {
            guard let split = outerOperator(character, in: text) else { continue }
            let sides: [Bool?] = [holds(text[..<split]), holds(text[(split + 2)...])]
            return sides.contains(decisive) ? decisive : sides.contains(nil) ? nil : !decisive
        }
        if text.first?.is("!") == true { return holds(text.dropFirst()).map { !$0 } }
        if text.first?.is("(") == true, text.last?.is(")") == true { return holds(text.dropFirst().dropLast()) }
        let atom = String(decoding: text, as: UTF8.self)
        // Apple's headers define every TARGET_OS macro, as 0 or 1.
        if atom.hasPrefix("defined") { return atom.mentions("TARGET_OS") ? nil : holds(text.dropFirst(7)) }
        if holding.contains(atom) || atom.hasPrefix("swift(>=") || atom.hasPrefix("compiler(>=") { return true }
        // .NET also defines such as `ANDROID31_0_OR_GREATER`.
        let system: String = atom.hasSuffix("_OR_GREATER") ? String(atom.prefix(while: \.isLetter)) : atom
        return failing.contains(system) || atom.hasPrefix("os(") ? false : nil
    }

    private static func outerOperator(_ character: Unicode.Scalar, in text: ArraySlice<UInt8>) -> Int? {
        var depth = 0
        return text.indices.dropLast().first { index in
            depth += text[index].is("(") ? 1 : text[index].is(")") ? -1 : 0
            return depth == 0 && text[index].is(character) && text[index + 1].is(character)
        }
    }
}
