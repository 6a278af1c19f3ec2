/// Where a rule comes from, and for which versions of iOS that source speaks.
package struct Citation: Equatable, Sendable {
    package let title: String
    package let era: String
    package let url: String?

    package static let touch3D: Citation = Citation(
        title: "Apple's Human Interface Guidelines, \"3D Touch\"", era: "iOS 9 to 12, archived", url: nil)
    package static let adopting3DTouch: Citation = Citation(
        title: "Apple's \"Adopting 3D Touch on iPhone\"", era: "iOS 9 to 12, archived", url: nil)
    package static let plistKeys: Citation = Citation(
        title: "Apple's Information Property List Key Reference, \"iOS Keys\"", era: "iOS 9 and later, archived",
        url: nil)
    package static let quickActions: Citation = guideline("Home Screen quick actions", "home-screen-quick-actions")
    package static let contextMenus: Citation = guideline("Context menus", "context-menus")
    package static let menus: Citation = guideline("Menus", "menus")
    package static let symbols: Citation = guideline("SF Symbols", "sf-symbols")
    package static let editMenus: Citation = guideline("Edit menus", "edit-menus")
    package static let livePhotos: Citation = guideline("Live Photos", "live-photos")
    package static let addingQuickActions: Citation = Citation(
        title: "Apple's UIKit documentation, \"Add Home Screen quick actions\"", era: "current",
        url: "https://developer.apple.com/documentation/uikit/add-home-screen-quick-actions")
    package static let appHandler: Citation = reference(
        "application(_:performActionFor:completionHandler:)",
        "uiapplicationdelegate/application(_:performactionfor:completionhandler:)", era: "iOS 9, deprecated in iOS 26")
    package static let previewingDelegate: Citation = reference(
        "UIViewControllerPreviewingDelegate", "uiviewcontrollerpreviewingdelegate", era: "iOS 9, deprecated in iOS 13")
    package static let shortcutIcon: Citation = reference(
        "UIApplicationShortcutItem.icon", "uiapplicationshortcutitem/icon")
    package static let templateIcon: Citation = reference(
        "UIApplicationShortcutIcon.init(templateImageName:)", "uiapplicationshortcuticon/init(templateimagename:)")
    package static let activityController: Citation = reference("UIActivityViewController", "uiactivityviewcontroller")
    package static let voiceOver: Citation = guideline("VoiceOver", "voiceover")
    package static let swipeActions: Citation = Citation(
        title: "Apple's SwiftUI reference, swipeActions(edge:allowsFullSwipe:content:)", era: "current",
        url: "https://developer.apple.com/documentation/swiftui/view/swipeactions(edge:allowsfullswipe:content:)")

    /// For thresholds and checks that are not Apple's.
    package static let higlint: Citation = Citation(title: "higlint's own check", era: "any version", url: nil)

    private static func reference(_ symbol: String, _ path: String, era: String = "current") -> Citation {
        Citation(
            title: "Apple's UIKit reference, \(symbol)", era: era,
            url: "https://developer.apple.com/documentation/uikit/\(path)")
    }

    private static func guideline(_ page: String, _ slug: String) -> Citation {
        Citation(
            title: "Apple's Human Interface Guidelines, \"\(page)\"", era: "current",
            url: "https://developer.apple.com/design/human-interface-guidelines/\(slug)")
    }
}
