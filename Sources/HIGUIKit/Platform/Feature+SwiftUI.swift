import HIGModel

extension Feature {
    /// The objects that SwiftUI's views become.
    static let swiftUI: Feature = Feature(
        types: [
            SystemType(
                "Button", is: .action,
                fields: [
                    "title", "image", "attributes", "state", "handler", "destination", "binding", "control",
                    "accessibilityLabel",
                ]),
            SystemType("Menu", is: .menu, fields: ["title", "image", "options", "children"]),
            SystemType("Label", is: .label, fields: ["title", "image", "accessibilityLabel"]),
            SystemType("Divider", is: .divider, fields: []),
            SystemType("Presentation", is: .presentation, fields: ["modifier", "binding"]),
        ].map { SystemType("SwiftUI.\($0.name)", is: $0.role, fields: $0.fields) })

    static let swiftUIPullDowns: Feature = Feature(
        names: ["some View"],
        alsoNeeded: [" Menu {", " Menu(", "\tMenu {", "\tMenu(", "toolbar", "navigationBarItems", "Picker("])
}

extension SystemMember {
    static let contextMenu = SystemMember("contextMenu")
    static let swipeActions = SystemMember("swipeActions")
    static let onDelete = SystemMember("onDelete")
    static let onMove = SystemMember("onMove")
    static let onChange = SystemMember("onChange")
    static let onReceive = SystemMember("onReceive")
}

enum SwiftUINames {
    /// What a view is in a menu.
    enum View: Equatable, Sendable {
        case label, image, button, link, picker, container, loop, divider, empty
        /// With the options that UIKit's menu would have.
        case menu([String])
        /// A button whose trailing closure is its label, with the title that it has without one.
        case control(String?)
    }

    static let view: String = "View"
    static let body: String = "body"
    static let views: [String: View] = [
        "Text": .label, "Label": .label, "Image": .image, "Button": .button, "NavigationLink": .link,
        "Toggle": .control(nil), "Link": .control(nil), "ShareLink": .control("Share"),
        "PasteButton": .control("Paste"), "RenameButton": .control("Rename"), "EditButton": .control("Edit"),
        "Stepper": .control(nil), "Slider": .control(nil), "DatePicker": .control(nil), "ColorPicker": .control(nil),
        "PhotosPicker": .control(nil), "Menu": .menu([]), "ToolbarTitleMenu": .menu([]),
        "Section": .menu(["displayInline"]), "ControlGroup": .menu(["displayInline", "displayAsPalette"]),
        "Picker": .picker, "ForEach": .loop, "Divider": .divider, "Spacer": .empty, "EmptyView": .empty,
        "ProgressView": .empty, "ToolbarSpacer": .empty, "Group": .container, "HStack": .container,
        "VStack": .container, "ZStack": .container, "ContextMenu": .container, "AnyView": .container,
        "ToolbarItem": .container, "ToolbarItemGroup": .container,
    ]
    static let builderResults: Set<String> = ["View", "SwiftUI.View", "ToolbarContent", "AnyView", "Content"]
    static let controls: Set<String> = [
        "Button", "Toggle", "Stepper", "Slider", "Picker", "DatePicker", "ColorPicker", "TextField", "SecureField",
        "Menu", "ShareLink",
    ]
    /// Those that take a binding and show something while it is set.
    static let presentations: [String] = [
        "sheet", "alert", "confirmationDialog", "popover", "fullScreenCover", "actionSheet", "fileImporter",
        "fileExporter",
    ]
    /// Their closures build something that shows later or elsewhere, not a part of the view.
    static let elsewhere: Set<String> = Set(presentations).union([
        "navigationDestination", "inspector", "contextMenu", "swipeActions", "toolbar", "navigationBarItems",
        "onTapGesture", "onLongPressGesture", "onAppear", "onDisappear", "onChange", "onReceive", "task", "refreshable",
        "accessibilityAction", "accessibilityActions", "accessibilityRepresentation",
    ])
    static let opening: Set<String> = Set(presentations).union(["navigationDestination", "inspector"])
    /// Those in which a swipe works, and those that only arrange the views that they are given.
    static let lists: Set<String> = ["List", "Form"]
    static let layouts: Set<String> = [
        "ForEach", "Group", "Section", "VStack", "HStack", "ZStack", "LazyVStack", "LazyHStack", "LazyVGrid",
        "LazyHGrid", "Grid", "GridRow", "GeometryReader", "ScrollViewReader", "AnyView", "modifier",
    ]
    static let routes: [String] = ["swipeActions", "NavigationLink", "Button", "onTapGesture", "onDelete", "onMove"]
    static let bars: [String] = ["toolbar", "navigationBarItems", "toolbarTitleMenu"]
    static let barLabels: [String?] = ["leading", "trailing", "content"]

    static let disguises: Set<String> = ["hidden", "disabled", "opacity", "allowsHitTesting"]
    static let stacks: [String] = ["NavigationStack", "NavigationSplitView", "NavigationView"]
    static let bindingLabels: [String] = ["isPresented", "item"]
    static let valueLabels: [String] = ["isOn", "selection", "value"]
    static let injections: Set<String> = ["environment", "environmentObject"]
    static let gestureModifiers: Set<String> = ["gesture", "simultaneousGesture", "highPriorityGesture"]
    static let gestures: [String: Gesture.Kind] = [
        "onTapGesture": .tap, "TapGesture": .tap, "onLongPressGesture": .longPress, "LongPressGesture": .longPress,
        "DragGesture": .pan, "MagnificationGesture": .pinch, "MagnifyGesture": .pinch,
    ]
    static let titles: [String] = ["navigationTitle", "navigationBarTitle"]
    static let textTypes: [String] = ["String", "LocalizedStringKey", "LocalizedStringResource"]
}
