import HIGBase

/// Xcode can run an Info.plist through the C preprocessor. Its macros are not known, so the first branch is read.
package enum PreprocessorLines {
    private static let others: Set<String> = ["define", "undef", "include", "import", "pragma", "error", "warning"]

    private struct Conditional {
        var wasTaken: Bool
        var skippingFrom: Int?
    }

    /// The directives and the branches that are not read. None where they do not balance, since then they are text.
    static func skippedRanges(in bytes: [UInt8]) -> [Range<Int>] {
        var skipped: [Range<Int>] = []
        var open: [Conditional] = []
        var next: Int = 0
        while let hash = bytes.find("#", from: next) {
            let line: Range<Int> = hash..<(bytes[hash...].firstIndex(where: \.isLineEnd) ?? bytes.count)
            let startsLine: Bool = bytes[next..<hash].last { !$0.is(" ") && !$0.is("\t") }?.isLineEnd ?? true
            next = line.upperBound
            guard startsLine else { continue }
            let rest: ArraySlice<UInt8> = bytes[line].dropFirst().drop(while: \.isSpace)
            let keyword = String(decoding: rest.prefix(while: \.isLetter), as: UTF8.self)
            switch keyword {
            case "if", "ifdef", "ifndef":
                let isNever: Bool = String(decoding: rest.dropFirst(2), as: UTF8.self).trimmed == "0"
                open.append(Conditional(wasTaken: !isNever, skippingFrom: isNever ? hash : nil))
            case "else", "elif", "endif":
                guard let closed = open.popLast() else { return [] }
                if let start = closed.skippingFrom {
                    while let last = skipped.last, last.lowerBound >= start { skipped.removeLast() }
                    skipped.append(start..<hash)
                }
                if keyword != "endif" {
                    open.append(Conditional(wasTaken: true, skippingFrom: closed.wasTaken ? hash : nil))
                }
            default:
                guard others.contains(keyword) else { continue }
            }
            skipped.append(line)
        }
        return open.isEmpty ? skipped : []
    }

    /// Where each branch starts that a build may take, and that is not read.
    package static func unreadBranches(in file: SourceFile) -> [Location] {
        let branches: [Range<Int>] =
            file.isBinary
            ? []
            : skippedRanges(in: file.text).filter { range in
                let text: String = file.text.string(range)
                return text.dropFirst().trimmed.hasPrefix("el") && text.mentions("<")
            }
        return branches.map { file.location($0.prefix(1)) }
    }
}
