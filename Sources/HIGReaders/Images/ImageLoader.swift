import HIGModel
import HIGSyntax

/// Opens and measures image files and asset catalogs, each once however many apps share it.
package final class ImageLoader: Sendable {
    package static let suffixes: Set<String> = [
        "png", "pdf", "svg", "jpg", "jpeg", "gif", "heic", "webp", "tif", "tiff",
    ]

    private enum Loaded: Sendable {
        case image([UInt8], Result<ImageFacts, ImageError>)
        case failed(FileError)
    }

    package let fileSystem: any FileSystem
    private let images: Memo<String, Loaded> = Memo()
    private let catalogs: Memo<String, AssetCatalog> = Memo()

    package init(fileSystem: any FileSystem) {
        self.fileSystem = fileSystem
    }

    func catalog(at path: String) -> AssetCatalog {
        catalogs.value(for: path) { AssetCatalog(path, fileSystem: fileSystem) }
    }

    /// Nil where there is no such file. One that is there but cannot be measured is a variant without a size.
    func variant(at path: String, scale: Double?, log: ReadingLog) -> ImageVariant? {
        var variant = ImageVariant(path: path, format: .other, contents: [], scale: 1)
        switch images.value(for: path, { load(path) }) {
        case .failed(let error):
            guard error.cause != .missing else { return nil }
            log.failed(error)
        case .image(_, .failure(let error)):
            log.broken(SyntaxError(error.message, at: .start(of: path)))
        case .image(let contents, .success(let facts)):
            variant.contents = contents
            variant.format = Self.format(facts.format)
            if facts.format == .png || facts.format == .jpeg {
                variant.scale = scale ?? ImageName(Path.name(path)).scale ?? 1
            }
            variant.size = facts.size.map { Size(width: $0.width / variant.scale, height: $0.height / variant.scale) }
            variant.hasTransparency = facts.hasTransparency
            variant.colorCount = facts.colorCount
            if facts.size == nil {
                let reason: String =
                    SourceFile.isLFSPointer(contents) ? "is a Git LFS pointer" : "cannot be measured"
                log.unresolved("The image \(reason)", at: .start(of: path))
            }
        }
        return variant
    }

    private func load(_ path: String) -> Loaded {
        do {
            let contents: [UInt8] = try fileSystem.read(path)
            return .image(contents, Result { () throws(ImageError) in try ImageFacts(of: contents) })
        } catch {
            return .failed(error)
        }
    }

    private static func format(_ format: ImageFacts.Format) -> ImageVariant.Format {
        switch format {
        case .png: .png
        case .jpeg: .jpeg
        case .pdf: .pdf
        case .svg: .svg
        case .other: .other
        }
    }
}

/// The parts of `star@2x~iphone.png`.
package struct ImageName {
    package let base: String
    let scale: Double?
    let suffix: String?

    package init(_ name: String) {
        suffix = ImageLoader.suffixes.contains(Path.suffix(name)) ? Path.suffix(name) : nil
        func withoutDevice(_ text: String) -> String {
            text.removingSuffix("~iphone") ?? text.removingSuffix("~ipad") ?? text
        }
        let stem: String = withoutDevice(suffix == nil ? name : Path.stem(name))
        let end: [UInt8] = Array(stem.utf8.suffix(3))
        let hasScale: Bool =
            end.count == 3 && end[0].is("@") && (0x31...0x39).contains(end[1]) && (end[2] | 0x20).is("x")
        scale = hasScale ? Double(end[1] - 0x30) : nil
        base = hasScale ? withoutDevice(String(Substring(stem.utf8.dropLast(3)))) : stem
    }
}
