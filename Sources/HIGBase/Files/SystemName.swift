/// File names are bytes. One that is not UTF-8 is kept in private-use characters, so that it can still be opened.
package enum SystemName {
    private static let escapes: UInt32 = 0x10_FE00

    package static func decode(_ name: UnsafePointer<CChar>) -> String {
        if let valid = String(validatingCString: name) { return valid }
        let bytes: [UInt8] = (0...).lazy.map { UInt8(bitPattern: name[$0]) }.prefix { $0 != 0 }.map { $0 }
        return decode(bytes[...])
    }

    /// Not generic, since from another module that would cost a call for each byte of git's lists.
    package static func decode(_ bytes: ArraySlice<UInt8>) -> String {
        let text = String(decoding: bytes, as: UTF8.self)
        if text.utf8.elementsEqual(bytes) { return text }
        let scalars: [Unicode.Scalar] = bytes.compactMap { Unicode.Scalar(UInt32($0) + ($0 < 0x80 ? 0 : escapes)) }
        return String(String.UnicodeScalarView(scalars))
    }

    package static func encode(_ path: String) -> [UInt8] {
        path.unicodeScalars.flatMap { $0.value & ~0xFF == escapes ? [UInt8($0.value & 0xFF)] : Array($0.utf8) }
    }

    /// Calls `body` with the bytes that the system knows the path by.
    package static func withCString<Output>(_ path: String, _ body: (UnsafePointer<CChar>) -> Output) -> Output {
        guard path.mentions(byte: 0xF4) else { return path.withCString(body) }
        return body(encode(path).map { CChar(bitPattern: $0) } + [0])
    }
}

extension String {
    fileprivate func mentions(byte: UInt8) -> Bool {
        var copy: String = self
        return copy.withUTF8 { $0.find(byte) != nil }
    }
}
