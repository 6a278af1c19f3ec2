/// A small project that shows a rule. In a bad example, `↓` stands just before each place that is reported.
package struct Example: Sendable {
    package static let marker: Character = "↓"

    package struct File: Sendable {
        package let name: String
        /// The part worth showing.
        package let excerpt: String
        /// The whole file.
        package let text: String
        /// Set for a PNG file, which has no text: its excerpt describes it, and whoever runs the example draws it.
        package var image: Image?
    }

    /// A picture of 70×70 pixels.
    package enum Image: String, Sendable {
        case glyph = "a black shape on a transparent background"
        case opaque = "a black shape on a white background"
        case twoColors = "a red and blue shape on a transparent background"
    }

    package let files: [File]

    /// A spec, from the children of its root element.
    package static func spec(_ body: String, attributes: String = "") -> Example {
        let root: String = attributes.isEmpty ? "interactions" : "interactions \(attributes)"
        let text: String = "<\(root) version=\"1\">\n\(body)\n</interactions>\n"
        return Example(files: [
            File(name: "App.interactions.xml", excerpt: attributes.isEmpty ? body : text, text: text)
        ])
    }

    /// An app's Info.plist, from the keys of its root dictionary.
    package static func infoPlist(_ body: String) -> Example {
        let text: String = """
            <plist version="1.0"><dict>
            <key>CFBundleIdentifier</key><string>com.example.app</string>
            \(body)
            </dict></plist>
            """
        return Example(files: [File(name: "Info.plist", excerpt: body, text: text)])
    }

    package static func file(_ name: String, _ text: String) -> Example {
        Example(files: [File(name: name, excerpt: text, text: text)])
    }

    package static func image(_ name: String, _ image: Image) -> Example {
        Example(files: [File(name: name, excerpt: "(70×70 pixels: \(image.rawValue))", text: "", image: image)])
    }

    package func moved(into folder: String) -> Example {
        Example(
            files: files.map { File(name: "\(folder)/\($0.name)", excerpt: $0.excerpt, text: $0.text, image: $0.image) }
        )
    }

    package static func + (left: Example, right: Example) -> Example { Example(files: left.files + right.files) }
}
