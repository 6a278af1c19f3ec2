import HIGCode
import HIGModel

/// C#'s `#if`. Only the first branch that may be compiled for iOS leaves tokens.
extension ScriptLexer {

    /// Takes the directive at the cursor, and any branches after it that are left out.
    mutating func directive() {
        // The number of `#if`s that are open inside a branch that is left out.
        var skipped: Int?
        repeat {
            offset += count(while: \.isSpace)
            guard self[0].is("#") else {
                skipLine()
                continue
            }
            offset += 1 + count(from: 1) { $0.is(" ") }
            let name = text.string(offset..<offset + count(while: \.isLetter))
            let start = offset + name.utf8.count
            skipLine()
            if let level = skipped, level > 0 || name == "if" {
                skipped = level + (name == "if" ? 1 : name == "endif" ? -1 : 0)
            } else if name == "endif" {
                _ = takenBranches.popLast()
                skipped = nil
            } else if name == "if" || name == "elif" || name == "else" {
                let wasTaken = name != "if" && takenBranches.popLast() == true
                let condition = text.string(start..<offset).pieces(between: "//")[0].filter { !$0.isWhitespace }
                let isTaken = BuildCondition.holds(condition) != false && !wasTaken
                takenBranches.append(wasTaken || isTaken)
                skipped = isTaken ? nil : 0
            }
        } while skipped != nil && offset < end
    }

}
