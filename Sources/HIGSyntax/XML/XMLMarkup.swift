import HIGBase

/// Finds the bounds of markup without parsing, to tell what a file is and to prepare it for libxml2.
package enum XMLMarkup {
    /// The root element's name without a prefix, and where its `<` is. Nil if the text does not get that far.
    package static func root(in bytes: [UInt8]) -> (name: String, offset: Int)? {
        var next: Int = 0
        while let start = bytes.find("<", from: next) {
            guard bytes.has("<!", at: start) || bytes.has("<?", at: start) else {
                let name: ArraySlice<UInt8> = bytes[(start + 1)...].prefix(200).prefix {
                    !$0.isSpace && !$0.is(">") && !$0.is("/")
                }
                return (String(decoding: name.split { $0.is(":") }.last ?? [], as: UTF8.self), start)
            }
            guard let end = end(at: start, in: bytes) else { return nil }
            next = end
        }
        return nil
    }

    /// Just past the comment, CDATA section, instruction or declaration at `start`; nil if it is never closed.
    static func end(at start: Int, in bytes: [UInt8]) -> Int? {
        if bytes.has("<!--", at: start) { return bytes.find("-->", from: start + 4).map { $0 + 3 } }
        if bytes.has("<![CDATA[", at: start) { return bytes.find("]]>", from: start).map { $0 + 3 } }
        if bytes.has("<?", at: start) { return bytes.find("?>", from: start + 2).map { $0 + 2 } }
        return tag(at: start, in: bytes).end
    }

    /// Just past the `>` of a tag or declaration, and how many quoted values it has.
    static func tag(at start: Int, in bytes: [UInt8]) -> (end: Int?, values: Int) {
        var (index, values, brackets): (Int, Int, Int) = (start, 0, 0)
        while index < bytes.count {
            switch bytes[index] {
            case "\"", "'":
                index = bytes[(index + 1)...].firstIndex(of: bytes[index]) ?? bytes.count
                values += 1
            case "<" where bytes.has("<!--", at: index):
                index = bytes.find("-->", from: index).map { $0 + 2 } ?? bytes.count
            case "[": brackets += 1
            case "]": brackets -= 1
            case ">" where brackets <= 0: return (index + 1, values)
            default: break
            }
            index += 1
        }
        return (nil, values)
    }
}
