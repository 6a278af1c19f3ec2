import HIGModel

struct NotCheckedRule: Rule {
    let info: RuleInfo = RuleInfo(
        id: "not-checked", severity: .note, inputs: [.spec, .infoPlist, .storyboard, .code], topic: .unreadInput,
        summary: "Every source of interactions was read.",
        rationale: """
            A pass says nothing of what was not read. The rule fires, once for each cause, on a source file that names \
            the APIs in question and cannot be lexed, or is past the size limit; a storyboard, property list or source \
            file that is a Git LFS pointer or cannot be opened; an app with quick actions and no source, or whose \
            source is not on disk; quick actions or a project in a form that is not read; and a file that looks like a \
            spec and is not taken as one. A single value that is unknown is only counted as unresolved. Make the rule \
            an error in the configuration, and a pass means that all was read.
            """,
        source: .higlint,
        bad: .file("Main.storyboard", "↓version https://git-lfs.github.com/spec/v1"),
        good: .file("Main.storyboard", #"<document targetRuntime="iOS.CocoaTouch"><scenes/></document>"#),
        inSwift: (
            .file("Row.swift", #"Text("Letter").contextMenu { Button(↓"Pin) { pin() } }"#),
            .rowMenu(#"Button("Pin") { pin() }"#)
        )
    )

    func check(_ app: App, options: RuleOptions) -> [Finding] {
        app.notChecked.map { note in
            var traits = FaultTraits(words: "\(note.cause) \(Path.name(note.location.path))")
            traits.hasOwnSubject = false
            return Finding(at: note.location, note.message, help: note.help, subject: note.cause).with(traits)
        }
    }
}
