import HIGCode
import HIGModel

extension Feature {
    static let swipes: Feature = Feature(
        callbacks: [
            Callback(
                .leadingSwipe, "tableView:leadingSwipeActionsConfigurationForRowAtIndexPath:",
                cSharp: "GetLeadingSwipeActionsConfiguration"),
            Callback(
                .trailingSwipe, "tableView:trailingSwipeActionsConfigurationForRowAtIndexPath:",
                cSharp: "GetTrailingSwipeActionsConfiguration"),
            Callback(.trailingSwipe, "tableView:editActionsForRowAtIndexPath:", cSharp: "EditActionsForRow"),
        ],
        types: [
            SystemType("UISwipeActionsConfiguration", is: .menu, in: .swipe, fields: ["actions"], children: "actions"),
            SystemType(
                "UIContextualAction", is: .action, in: .swipe,
                fields: ["style", "title", "handler", "image", "accessibilityLabel"],
                factories: ["FromContextualActionStyle": "style"]),
            SystemType("UITableViewRowAction", is: .action, fields: ["style", "title", "handler"]),
        ], names: ["swipeActions", "onDelete"])

    static let pullDowns: Feature = Feature(
        types: [
            SystemType(
                "UIBarButtonItem", is: .barItem,
                fields: [
                    "title", "image", "style", "target", "action", "barButtonSystemItem", "systemItem", "primaryAction",
                    "menu", "customView",
                ],
                positional: [["customView"], ["barButtonSystemItem", "action"], ["title", "style", "action"]])
        ], names: [".menu =", "setMenu:", ".Menu =", "titleMenuProvider", "BarButton", "toolbarItems"])

    static let longPresses: Feature = Feature(types: [recognizer("UILongPressGestureRecognizer", .longPress)])

    static let sheets: Feature = Feature(
        types: [
            SystemType(
                "UIActivityViewController", is: .shareSheet,
                fields: ["activityItems", "applicationActivities", "popoverPresentationController"])
        ],
        names: ["actionSheet"])

    /// What is read only for a type that is read for another reason, or for a map.
    static let routes: Feature = Feature(
        callbacks: [
            Callback(.tap, "tableView:didSelectRowAtIndexPath:", cSharp: "RowSelected"),
            Callback(.tap, "collectionView:didSelectItemAtIndexPath:", cSharp: "ItemSelected"),
            Callback(.tap, "tableView:performPrimaryActionForRowAtIndexPath:"),
            Callback(.tap, "collectionView:performPrimaryActionForItemAtIndexPath:"),
            Callback(.deleteRow, "tableView:commitEditingStyle:forRowAtIndexPath:", cSharp: "CommitEditingStyle"),
            Callback(.moveRow, "tableView:moveRowAtIndexPath:toIndexPath:", cSharp: "MoveRow"),
            Callback(.moveRow, "collectionView:moveItemAtIndexPath:toIndexPath:", cSharp: "MoveItem"),
            Callback(.editMode, "setEditing:animated:", cSharp: "SetEditing"),
        ],
        types: [
            recognizer("UITapGestureRecognizer", .tap), recognizer("UISwipeGestureRecognizer", .swipe),
            recognizer("UIPinchGestureRecognizer", .pinch), recognizer("UIPanGestureRecognizer", .pan),
            SystemType(
                "UIAlertController", is: .menu, in: .alert,
                fields: ["title", "message", "preferredStyle", "actions", "popoverPresentationController"],
                children: "actions"),
            SystemType(
                "UIPopoverPresentationController", is: .popover,
                fields: ["sourceView", "barButtonItem", "sourceItem", "delegate"]),
            SystemType("UIAlertAction", is: .action, in: .alert, fields: ["title", "style", "handler"]),
            SystemType("UINavigationController", is: .container, fields: ["rootViewController"]),
            SystemType("UIHostingController", is: .container, fields: ["rootView"]),
        ])

    private static func recognizer(_ name: String, _ kind: Gesture.Kind) -> SystemType {
        SystemType(
            name, is: .recognizer(kind), fields: ["target", "action", "minimumPressDuration", "numberOfTapsRequired"],
            positional: [["action"]])
    }
}

extension SystemMember {
    /// Their first argument is shown.
    static let presents = SystemMember("present", "presentViewController", "presentViewControllerAsync")
    static let navigates = SystemMember("show", "showViewController", "showDetailViewController", "pushViewController")
    static let performsSegue = SystemMember("performSegue", "performSegueWithIdentifier")
    static let posts = SystemMember("post", "postNotification", "postNotificationName")
    /// They lead to code that cannot be told from the call.
    static let dispatches = SystemMember("sendAction", "sendActions", "perform", "performSelector")
    static let instantiates = SystemMember("instantiateViewController", "instantiateViewControllerWithIdentifier")
    static let instantiatesInitial = SystemMember("instantiateInitialViewController")
    static let embeds = SystemMember(
        "addChild", "addChildViewController", "viewControllers", "setViewControllers", "setViewController",
        "rootViewController")
    static let outerController = SystemMember("navigationController", "selectedViewController")
    static let loadsView = SystemMember("viewDidLoad")
    static let addsSubview = SystemMember("addSubview", "addArrangedSubview")
    static let delegate = SystemMember("delegate", "weakDelegate")
    /// They change the state that they are called on.
    static let changesState = SystemMember("toggle", "append", "insert", "send")

    static let barItems = SystemMember(
        "leftBarButtonItem", "rightBarButtonItem", "leftBarButtonItems", "rightBarButtonItems", "toolbarItems",
        "setLeftBarButton", "setRightBarButton", "setLeftBarButtonItem", "setRightBarButtonItem",
        "setLeftBarButtonItems", "setRightBarButtonItems", "setToolbarItems")
    static let menu = SystemMember("menu", "titleMenuProvider")
    static let deletesRows = SystemMember("onDelete", "editActions")
    static let movesRows = SystemMember("onMove", "editActions", "reorderingHandlers")

    static let addsRecognizer = SystemMember("addGestureRecognizer")
    static let addsTarget = SystemMember("addTarget")
    static let touchLocation = SystemMember("location", "locationInView")
    /// A recogniser's members that say nothing of its state.
    static let statelessReads = SystemMember("view", "location", "locationInView", "locationOfTouch", "numberOfTouches")
    static let isEnabled = SystemMember("isEnabled", "enabled")
    /// To ask for one of these is to guard against running twice.
    static let repeatGuard = SystemMember(
        "state", "presentedViewController", "isBeingPresented", "isMenuVisible", "menuVisible", "isFirstResponder",
        "topViewController", "visibleViewController")
    static let endsGesture = SystemMember("removeGestureRecognizer")
    /// They do no more the second time.
    static let isIdempotent = SystemMember("becomeFirstResponder")
    static let position = SystemMember("center", "frame", "transform", "position", "constant")
    /// A long press that starts one of these is a drag, which a menu gives way to.
    static let startsDrag = SystemMember(
        "beginInteractiveMovementForItem", "beginInteractiveMovementForItemAtIndexPath")
    static let systemVersion = SystemMember(
        "systemVersion", "checkSystemVersion", "operatingSystemVersion", "isOperatingSystemAtLeast",
        "isOperatingSystemAtLeastVersion", "NSFoundationVersionNumber", "respondsToSelector", "responds",
        "isIOSVersionAtLeast")

    static let anchor = SystemMember("sourceView", "barButtonItem", "sourceItem")
    static let presentationStyle = SystemMember("modalPresentationStyle", "transitioningDelegate")
    /// What tells an iPad from an iPhone.
    static let deviceKind = SystemMember(
        "userInterfaceIdiom", "horizontalSizeClass", "verticalSizeClass", "UI_USER_INTERFACE_IDIOM", "idiom")
}

enum RouteNames {
    static let spaces: Set<String> = ["flexibleSpace", "fixedSpace"]
    static let dequeuing: [String] = ["dequeueReusableCell", "DequeueReusableCell", "dequeueConfiguredReusableCell"]
    /// A list layout takes its swipe actions from closures, not from a delegate.
    static let swipeProviders: [String: Gesture.Edge] = [
        "leadingSwipeActionsConfigurationProvider": .leading, "trailingSwipeActionsConfigurationProvider": .trailing,
    ]
    /// In seconds. A long press that fires sooner only tracks a touch going down.
    static let shortestLongPress: Double = 0.15

    /// Any of these in a controller shows that it takes input.
    static let inputs: [String] = [
        "addTarget", "addAction", "AddTarget", "TouchUpInside", "ValueChanged", "Clicked", "addInteraction",
        "AddInteraction", "performSegue", "performSegueWithIdentifier", "PerformSegue", "prepareForSegue",
        "PrepareForSegue", "UIStoryboardSegue", "keyCommands", "editButtonItem", "UINib", "loadNibNamed", "nibName",
        "initWithNibName", "Source", "WeakDataSource", "willSelectRowAt", "willSelectRowAtIndexPath",
        "accessoryButtonTappedForRowWith", "accessoryButtonTappedForRowWithIndexPath", "UIButton", "UIControl",
        "UISwitch", "UISlider", "UISegmentedControl", "UIStepper", "UIBarButtonItem", "UITextField", "UITextView",
        "UIWebView", "WKWebView", "MKMapView", "UISearchBar", "UIPickerView", "UIDatePicker", "UIScrollView",
    ]
}
