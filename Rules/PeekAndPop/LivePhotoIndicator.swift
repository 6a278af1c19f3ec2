import HIGModel

struct LivePhotoIndicator: Rule {
    let info: RuleInfo = RuleInfo(
        id: "live-photo-indicator", severity: .warning, inputs: [.spec],
        summary: "A Live Photo is marked by motion or a badge.",
        rationale: """
            People press a Live Photo only if they can tell it from a still. A play button misleads them: it \
            promises a video that starts with a tap.
            """,
        source: .livePhotos,
        bad: .row(#"↓<livePhoto indicator="playButton"/>"#),
        good: .row(#"<livePhoto indicator="badge"/>"#)
    )

    func check(_ app: App, options: RuleOptions) -> [Finding] {
        app.screens.items.compactMap { placed in
            guard let photo = placed.item.livePhoto, let fault = fault(of: photo.indicator) else { return nil }
            return Finding(
                at: photo.location, "The Live Photo \(placed.whereabouts) \(fault)",
                help: "Show a hint of movement (indicator \"motion\") or the system's badge (\"badge\").",
                subject: placed.subject)
        }
    }

    private func fault(of indicator: LivePhoto.Indicator) -> String? {
        switch indicator {
        case .playButton: "has a play button, as if it were a video"
        case .none: "cannot be told from a still"
        case .motion, .badge: nil
        }
    }
}
