extension Unicode.Scalar {
    /// The blocks of East Asian scripts and full-width forms, whose characters take two columns.
    private static let wideBlocks: [ClosedRange<UInt32>] = [
        0x1100...0x115F, 0x2329...0x232A, 0x2E80...0x303E, 0x3041...0xA4CF, 0xA960...0xA97F, 0xAC00...0xD7A3,
        0xF900...0xFAFF, 0xFE10...0xFE19, 0xFE30...0xFE6F, 0xFF01...0xFF60, 0xFFE0...0xFFE6, 0x1_6FE0...0x1_B2FF,
        0x1_F200...0x1_F2FF, 0x2_0000...0x3_FFFD,
    ]

    /// The columns that it takes in a terminal: none for marks and controls, two for wide characters and emoji.
    package var displayWidth: Int {
        if isASCII { return value >= 0x20 && value != 0x7F ? 1 : 0 }
        switch properties.generalCategory {
        case .nonspacingMark, .enclosingMark, .format, .control: return 0
        default: break
        }
        // The vowels and finals of a decomposed Hangul syllable join its first letter.
        if (0x1160...0x11FF).contains(value) { return 0 }
        // A flag is two regional indicators, and two columns in all.
        if (0x1_F1E6...0x1_F1FF).contains(value) { return 1 }
        return properties.isEmojiPresentation || Self.wideBlocks.contains { $0.contains(value) } ? 2 : 1
    }
}

extension String {
    /// The columns that it takes. An emoji counts two, however many scalars it is joined from.
    package var displayWidth: Int {
        if utf8.allSatisfy({ $0 < 0x80 }) { return unicodeScalars.reduce(0) { $0 + $1.displayWidth } }
        return reduce(0) { total, character in
            let scalars: Character.UnicodeScalarView = character.unicodeScalars
            let width: Int = scalars.reduce(0) { $0 + $1.displayWidth }
            guard scalars.count > 1, scalars.first?.properties.isEmoji == true else { return total + width }
            return total + (width > 2 || scalars.contains("\u{FE0F}") ? 2 : width)
        }
    }
}
