/// The Home Screen menu as people will see it, beside the facts and findings about each item.
struct HomeScreen {
    let app: App
    let board: Pinboard

    var html: HTML {
        let all: [QuickAction] = app.quickActions.elements
        guard !all.isEmpty else { return "" }
        let menu: [QuickAction] = app.staticMenu + all.filter(\.isDynamic)
        let items: [QuickAction] = app.staticMenu + app.otherQuickActions
        let pins: [Pins] = items.map { board.take(at: $0.places) }
        var general = board.take(at: app.declaration.rootKeys.map(\.location) + [app.location])
        general += board.take(citing: all.flatMap(\.places))

        let isCut: [Bool] = menu.indices.map { index in
            // Dynamic items that different code or branches install may never be there together.
            let path: String = (menu[index].batch ?? "") + "/"
            return menu[..<index].count { !$0.isDynamic || path.hasPrefix(($0.batch ?? "") + "/") }
                >= QuickAction.visibleCount
        }
        let shown: [HTML] = menu.indices.filter { !isCut[$0] }.map { row(for: menu[$0], pins[$0]) }
        let hidden: [HTML] = menu.indices.filter { isCut[$0] }.map { row(for: menu[$0], pins[$0]) }
        let details: [HTML] = items.indices.map { index in
            entry(for: items[index], pins[index], isCut: index < menu.count && isCut[index])
        }
        return """
            <div class="heading"><h3>Home Screen menu</h3>\(languageChoice)</div>
            <div class="panel home"><div class="wallpaper"><div class="device">
            <div class="app-icon" aria-hidden="true">\(app.shownName.prefix(1).uppercased())</div>
            <ol class="menu" aria-label="Shown">\(shown)</ol>
            \(.when(shown.count > QuickAction.visibleCount, #"<p class="cut">The app chooses among these</p>"#))\
            \(.when(!hidden.isEmpty, "<p class=\"cut\">Not shown: iOS stops at four</p><ol class=\"menu unseen\">\(hidden)</ol>"))
            </div></div><div class="details">\(general.list)<ol>\(details)</ol>
            \(.when(!app.quickActions.isComplete, #"<p class="aside">There may be more quick actions than could be read.</p>"#))
            </div></div>

            """
    }

    private var languageChoice: HTML {
        let options: [HTML] = app.languages.map { "<option value=\"\($0)\">\($0)</option>" }
        return .when(options.count > 1, "<label>Language <select name=\"language\">\(options)</select></label>")
    }

    private func row(for item: QuickAction, _ pins: Pins) -> HTML {
        let subtitle: HTML? = item.subtitle.value.map { "<small>\(text(of: $0))</small>" }
        return """
            <li><span class="words\(subtitle == nil ? " alone" : "")"><span>\(title(of: item))</span>\(subtitle)</span>\
            \(IconPicture(item).masked)<span class="pins">\(pins.badges)</span></li>
            """
    }

    private func entry(for item: QuickAction, _ pins: Pins, isCut: Bool) -> HTML {
        let picture = IconPicture(item)
        let tags: [String?] = [
            item.isDynamic ? "Dynamic" : nil, item.device.map { "~\($0)" }, isCut ? "Not shown" : nil,
        ]
        let facts: [HTML?] = [
            item.type.value.map { "<code>\($0.value)</code>" }, picture.caption, item.opens.map { "Opens \($0)" },
            item.remarks.note.map { "\($0)" },
        ]
        return """
            <li><div class="entry">\(picture.original)<div><h4>\(title(of: item))\
            \(tags.compactMap { $0.map { " <span class=\"tag\">\($0)</span>" as HTML } })</h4>\
            <p class="facts">\(facts.compactMap { $0.map { "<span>\($0)</span>" as HTML } })</p></div></div>\(pins.list)</li>

            """
    }

    private func title(of item: QuickAction) -> HTML {
        if let title = item.title.value, !title.text.trimmed.isEmpty { return text(of: title) }
        return item.title.isUnknown ? "<i>Title not known</i>" : "<i>No title</i>"
    }

    /// Where a language's table lacks the text, iOS shows its key.
    private func text(of wording: Wording) -> HTML {
        let versions: [(key: String, value: JSON)] =
            wording.translations.sorted { $0.key < $1.key }.map { ($0.key, .string($0.value)) }
            + wording.untranslated.map { ($0, .array([.string(wording.written)])) }
        let json = JSON.object(versions).text(levels: 0).trimmed
        return "<bdi\(.when(!versions.isEmpty, " data-texts=\"\(json)\""))>\(wording.text)</bdi>"
    }
}
