import HIGCode
import HIGModel

extension Feature {
    static let swipes: Feature = Feature(
        callbacks: [
            Callback(
                .leadingSwipe, on: .cells, swift: "tableView(_:leadingSwipeActionsConfigurationForRowAt:)",
                selector: "tableView:leadingSwipeActionsConfigurationForRowAtIndexPath:",
                cSharp: "GetLeadingSwipeActionsConfiguration"),
            Callback(
                .trailingSwipe, on: .cells, swift: "tableView(_:trailingSwipeActionsConfigurationForRowAt:)",
                selector: "tableView:trailingSwipeActionsConfigurationForRowAtIndexPath:",
                cSharp: "GetTrailingSwipeActionsConfiguration"),
            Callback(
                .trailingSwipe, on: .cells, swift: "tableView(_:editActionsForRowAt:)",
                selector: "tableView:editActionsForRowAtIndexPath:", cSharp: "EditActionsForRow"),
        ],
        types: [
            SystemType("UISwipeActionsConfiguration", is: .menu, fields: ["actions"], children: "actions"),
            SystemType(
                "UIContextualAction", is: .action, fields: ["style", "title", "handler", "image"],
                factories: ["FromContextualActionStyle": "style"]),
            SystemType("UITableViewRowAction", is: .action, fields: ["style", "title", "handler"]),
        ], names: ["swipeActions"])

    static let pullDowns: Feature = Feature(
        types: [
            SystemType(
                "UIBarButtonItem", is: .barItem,
                fields: [
                    "title", "image", "style", "target", "action", "barButtonSystemItem", "systemItem", "primaryAction",
                    "menu", "customView",
                ],
                positional: [["customView"], ["barButtonSystemItem", "action"], ["title", "style", "action"]])
        ], names: [".menu =", "setMenu:", ".Menu ="], alsoNeeded: ["menu:", ".menu =", "setMenu:", ".Menu ="])

    static let longPresses: Feature = Feature(types: [recognizer("UILongPressGestureRecognizer", .longPress)])

    /// What is read only for a type that is read for another reason, or for a map.
    static let routes: Feature = Feature(
        callbacks: [
            Callback(
                .tap, on: .cells, swift: "tableView(_:didSelectRowAt:)", selector: "tableView:didSelectRowAtIndexPath:",
                cSharp: "RowSelected"),
            Callback(
                .tap, on: .cells, swift: "collectionView(_:didSelectItemAt:)",
                selector: "collectionView:didSelectItemAtIndexPath:", cSharp: "ItemSelected"),
            Callback(
                .tap, on: .cells, swift: "tableView(_:performPrimaryActionForRowAt:)",
                selector: "tableView:performPrimaryActionForRowAtIndexPath:"),
            Callback(
                .tap, on: .cells, swift: "collectionView(_:performPrimaryActionForItemAt:)",
                selector: "collectionView:performPrimaryActionForItemAtIndexPath:"),
            Callback(
                .deleteRow, on: .cells, swift: "tableView(_:commit:forRowAt:)",
                selector: "tableView:commitEditingStyle:forRowAtIndexPath:", cSharp: "CommitEditingStyle"),
            Callback(
                .moveRow, on: .cells, swift: "tableView(_:moveRowAt:to:)",
                selector: "tableView:moveRowAtIndexPath:toIndexPath:", cSharp: "MoveRow"),
            Callback(
                .moveRow, on: .cells, swift: "collectionView(_:moveItemAt:to:)",
                selector: "collectionView:moveItemAtIndexPath:toIndexPath:", cSharp: "MoveItem"),
            Callback(.editMode, selector: "setEditing:animated:", cSharp: "SetEditing"),
        ],
        types: [
            recognizer("UITapGestureRecognizer", .tap), recognizer("UISwipeGestureRecognizer", .swipe),
            recognizer("UIPinchGestureRecognizer", .pinch), recognizer("UIPanGestureRecognizer", .pan),
            SystemType(
                "UIAlertController", is: .menu, fields: ["title", "message", "preferredStyle", "actions"],
                children: "actions"),
            SystemType("UIAlertAction", is: .action, fields: ["title", "style", "handler"]),
            SystemType("UINavigationController", is: .container, fields: ["rootViewController"]),
            SystemType("UIHostingController", is: .container, fields: ["rootView"]),
        ])

    private static func recognizer(_ name: String, _ kind: Gesture.Kind) -> SystemType {
        SystemType(
            name, is: .recognizer(kind), fields: ["target", "action", "minimumPressDuration", "numberOfTapsRequired"],
            positional: [["action"]])
    }
}

enum RouteNames {
    /// Their first argument is shown.
    static let presenting: Set<String> = [
        "show", "showViewController", "showDetailViewController", "present", "presentViewController",
        "presentViewControllerAsync", "pushViewController",
    ]
    /// They lead to code or to a screen that cannot be told from the call.
    static let indirect: Set<String> = [
        "post", "postNotification", "postNotificationName", "sendAction", "sendActions", "perform", "performSelector",
        "performSegue", "performSegueWithIdentifier",
    ]
    static let instantiating: Set<String> = ["instantiateViewController", "instantiateViewControllerWithIdentifier"]
    static let instantiatingInitial: String = "instantiateInitialViewController"
    /// A split view's columns, each with the relationship of its segue in a storyboard.
    static let columns: [String: String] = [
        "primary": "masterViewController", "supplementary": "supplementaryViewController",
        "secondary": "detailViewController",
    ]
    static let dequeuing: [String] = ["dequeueReusableCell", "DequeueReusableCell", "dequeueConfiguredReusableCell"]
    static let addRecognizer: [String] = ["addGestureRecognizer", "AddGestureRecognizer"]
    static let barItems: [String] = [
        "leftBarButtonItem", "rightBarButtonItem", "leftBarButtonItems", "rightBarButtonItems", "toolbarItems",
        "setLeftBarButton", "setRightBarButton", "setLeftBarButtonItem", "setRightBarButtonItem",
        "setLeftBarButtonItems",
        "setRightBarButtonItems", "setToolbarItems",
    ].flatMap { [$0, $0.uppercasingFirst] }
    static let menuProperties: [String] = ["menu", "setMenu", "Menu"]
    static let spaces: Set<String> = ["flexibleSpace", "fixedSpace"]
    static let embedding: [String] = [
        "addChild", "addChildViewController", "viewControllers", "setViewControllers", "setViewController",
        "rootViewController",
    ]
    /// A recogniser's members that say nothing of its state.
    static let recognizerReads: Set<String> = [
        "view", "location", "locationInView", "locationOfTouch", "numberOfTouches",
    ]
    static let recognizerState: [String] = ["state", "State"]
    /// In seconds. A long press that fires sooner only tracks a touch going down.
    static let shortestLongPress: Double = 0.15
    static let switches: [String] = ["isEnabled", "enabled", "setEnabled", "Enabled"]
    static let removeRecognizer: [String] = ["removeGestureRecognizer", "RemoveGestureRecognizer"]
    /// What shows that an action guards against running twice.
    static let repeatGuards: [String] = [
        "presentedViewController", "PresentedViewController", "isBeingPresented", "isMenuVisible", "menuVisible",
        "isFirstResponder", "topViewController", "visibleViewController",
    ]
    /// A long press that starts one of these is a drag, which a menu gives way to.
    static let dragStarts: [String] = [
        "beginInteractiveMovementForItem", "beginInteractiveMovementForItemAtIndexPath",
        "BeginInteractiveMovementForItem",
    ]
    static let systemVersionTests: [String] = [
        "systemVersion", "SystemVersion", "CheckSystemVersion", "operatingSystemVersion", "isOperatingSystemAtLeast",
        "isOperatingSystemAtLeastVersion", "NSFoundationVersionNumber", "respondsToSelector", "responds",
        "IsIOSVersionAtLeast",
    ]
    /// Any of these in a controller shows that it takes input.
    static let inputs: [String] = [
        "addTarget", "addAction", "AddTarget", "TouchUpInside", "ValueChanged", "Clicked", "addInteraction",
        "AddInteraction",
        "performSegue", "performSegueWithIdentifier", "PerformSegue", "prepareForSegue", "PrepareForSegue",
        "UIStoryboardSegue",
        "keyCommands", "editButtonItem", "UINib", "loadNibNamed", "nibName", "initWithNibName", "Source",
        "WeakDataSource",
        "willSelectRowAt", "willSelectRowAtIndexPath", "accessoryButtonTappedForRowWith",
        "accessoryButtonTappedForRowWithIndexPath",
        "UIButton", "UIControl", "UISwitch", "UISlider", "UISegmentedControl", "UIStepper", "UIBarButtonItem",
        "UITextField",
        "UITextView", "UIWebView", "WKWebView", "MKMapView", "UISearchBar", "UIPickerView", "UIDatePicker",
        "UIScrollView",
    ]
}
