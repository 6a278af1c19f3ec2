import HIGModel

extension ImageVariant {
    /// The file as a related place, so that a run on the changed image alone reports the finding too.
    func evidence(_ message: String) -> Located<String> { Located(message, at: .start(of: path)) }
}

extension [ImageVariant] {
    var fileNames: String { map { Path.name($0.path) }.uniqued().inWords(limit: 4) }
}
