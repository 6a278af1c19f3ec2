import HIGCode

extension Feature {
    static let values: Feature = Feature(types: [
        SystemType(
            "UIImage", is: .image,
            fields: [
                "named", "systemName", "resource", "withConfiguration", "in", "with", "compatibleWith", "variableValue",
                "configuration", "accessibilityLabel",
            ],
            factories: [
                "imageNamed": "named", "FromBundle": "named", "systemImageNamed": "systemName",
                "GetSystemImage": "systemName",
            ]),
        SystemType("CGSize", is: .size, fields: ["width", "height"]),
        SystemType("CGSizeMake", is: .size, fields: ["width", "height"]),
        SystemType("SizeF", is: .size, fields: ["width", "height"]),
    ])
}

/// Apple's types and constants, as far as more than one feature needs them.
enum UIKitNames {
    static let types: SystemTypes = SystemTypes(
        parents: parents, others: plainTypes.union(Tables.types.keys), protocols: protocols, opaque: opaqueTypes)

    static let controllers: Set<String> = ["UIViewController"]
    static let screens: Set<String> = controllers.union([SwiftUINames.view, "UIViewControllerRepresentable"])
    static let views: Set<String> = ["UIView"]
    static let menus: [String] = ["UIMenu"]
    static let menuElements: [String] = ["UIAction", "UIMenu", "UIMenuElement"]
    static let lists: Set<String> = ["UITableView", "UICollectionView"]
    static let cells: Set<String> = ["UITableViewCell", "UICollectionViewCell"]
    /// Classes that say nothing of which screen is inside.
    static let frames: Set<String> = Set(
        ["UIViewController", "UINavigationController", "UIHostingController", "AnyView"] + SwiftUINames.stacks)
    static let listControllers: Set<String> = ["UITableViewController", "UICollectionViewController"]

    /// The enums whose cases matter, in each language's spelling up to the case's name.
    static let enums: [String] = [
        "UIMenuElementAttributes", "UIMenuElement.Attributes", "UIAction.Attributes", "UIMenuOptions", "UIMenu.Options",
        "UIMenuElementState", "UIMenuElement.State", "UIPreviewActionStyle", "UIPreviewAction.Style",
        "UIContextualActionStyle", "UIContextualAction.Style", "UITableViewRowActionStyle", "UIAlertControllerStyle",
        "UIAlertController.Style", "UIAlertActionStyle", "UIAlertAction.Style", "UIBarButtonItemStyle",
        "UIBarButtonSystemItem", "UIForceTouchCapability", "UIUserInterfaceIdiom", "UIApplicationShortcutIconType",
        "UIApplicationShortcutIcon.IconType", "ButtonRole",
    ]
    /// The shared instances and inherited properties whose type matters, each with its one name in a run.
    static let instances: [String: (name: String, type: String)] = [
        "UIApplication.shared": application, "UIApplication.sharedApplication": application,
        "UIApplication.SharedApplication": application, "Bundle.main": bundle, "NSBundle.mainBundle": bundle,
        "NSBundle.MainBundle": bundle, "ProcessInfo.processInfo": ("ProcessInfo.processInfo", "ProcessInfo"),
        "NSProcessInfo.processInfo": ("ProcessInfo.processInfo", "ProcessInfo"),
        "UIDevice.current": ("UIDevice.current", "UIDevice"), "tableView": ("tableView", "UITableView"),
        "TableView": ("tableView", "UITableView"), "collectionView": ("collectionView", "UICollectionView"),
        "CollectionView": ("collectionView", "UICollectionView"),
    ]
    /// The labels by which `.init(…)` gives its type away.
    static let typesByLabel: [String: String] = [
        "localizedTitle": "UIApplicationShortcutItem", "height": "CGSize",
        "templateImageName": "UIApplicationShortcutIcon", "systemImageName": "UIApplicationShortcutIcon",
        "previewProvider": "UIContextMenuConfiguration", "actionProvider": "UIContextMenuConfiguration",
    ]
    /// Properties that are true only on a Mac.
    static let macTests: Set<String> = ["isMacCatalystApp", "macCatalystApp", "isiOSAppOnMac", "iOSAppOnMac"]
    /// The first part of the names of methods that the system calls on a subclass or a delegate.
    static let systemMethods: Set<String> = [
        "application", "applicationDidFinishLaunching", "applicationDidBecomeActive", "applicationWillResignActive",
        "applicationDidEnterBackground", "applicationWillEnterForeground", "applicationWillTerminate", "scene",
        "windowScene", "sceneDidBecomeActive", "sceneWillResignActive", "sceneDidEnterBackground",
        "sceneWillEnterForeground", "sceneDidDisconnect", "init", "deinit", "dealloc", "load", "initialize",
        "initWithFrame", "initWithCoder", "initWithStyle", "initWithNibName", "awakeFromNib", "loadView", "viewDidLoad",
        "viewWillAppear", "viewIsAppearing", "viewDidAppear", "viewWillDisappear", "viewDidDisappear",
        "viewWillLayoutSubviews", "viewDidLayoutSubviews", "layoutSubviews", "didMoveToWindow", "didMoveToSuperview",
        "traitCollectionDidChange", "prepareForSegue", "prepareForReuse", "observeValueForKeyPath", "tableView",
        "collectionView", "webView", "body", "makeUIView", "updateUIView", "makeUIViewController",
        "updateUIViewController",
    ]

    private static let application: (name: String, type: String) = ("UIApplication.shared", "UIApplication")
    private static let bundle: (name: String, type: String) = ("Bundle.main", "Bundle")
    private static let parents: [String: String] = subclasses.reduce(into: [:]) { table, family in
        for name in family.value { table[name] = family.key }
    }
    private static let subclasses: [String: [String]] = [
        "UIResponder": ["UIViewController", "UIView", "UIApplication"],
        "UIViewController": [
            "UITableViewController", "UICollectionViewController", "UINavigationController", "UITabBarController",
            "UISplitViewController", "UIPageViewController", "UIHostingController", "UIAlertController",
            "UISearchController", "UIActivityViewController", "UIDocumentBrowserViewController",
            "UIInputViewController", "SFSafariViewController", "AVPlayerViewController", "QLPreviewController",
        ],
        "UIView": [
            "UIControl", "UIScrollView", "UILabel", "UIImageView", "UIStackView", "UIWindow", "UIVisualEffectView",
            "UITableViewCell", "UITableViewHeaderFooterView", "UICollectionReusableView", "UIToolbar",
            "UINavigationBar", "UITabBar", "UISearchBar", "UIProgressView", "UIActivityIndicatorView", "UIPickerView",
            "UIWebView", "WKWebView", "MKMapView", "MKAnnotationView",
        ],
        "UIControl": [
            "UIButton", "UISwitch", "UISlider", "UISegmentedControl", "UIStepper", "UITextField", "UIDatePicker",
        ],
        "UIScrollView": ["UITableView", "UICollectionView", "UITextView"],
        "UICollectionReusableView": ["UICollectionViewCell"],
        "UICollectionViewCell": ["UICollectionViewListCell"],
        "UIMenuElement": ["UIAction", "UIMenu", "UICommand", "UIDeferredMenuElement"],
        "UICommand": ["UIKeyCommand"],
        "UIGestureRecognizer": ["UILongPressGestureRecognizer"],
        "UIApplicationShortcutItem": ["UIMutableApplicationShortcutItem"],
    ]
    private static let plainTypes: Set<String> = [
        "UIDevice", "UIScreen", "UIStoryboard", "UITouch", "UITableViewSource", "UICollectionViewSource",
        "UITableViewDiffableDataSource", "UICollectionViewDiffableDataSource", "UICollectionViewFlowLayout",
        "NSLayoutConstraint", "UIBezierPath", "CALayer", "CAShapeLayer", "CAGradientLayer", "UIViewPropertyAnimator",
        "UIImpactFeedbackGenerator",
    ]
    private static let opaqueTypes: Set<String> = [
        "UIColor", "Color", "UIFont", "Font", "CGRect", "CGPoint", "CGFloat", "CGRectMake", "CGPointMake",
        "UIEdgeInsets", "CGAffineTransform",
    ]
    private static let protocols: Set<String> = QuickActionNames.appDelegates.union(QuickActionNames.sceneDelegates)
        .union([
            "View", "ViewModifier", "UITableViewDelegate", "UITableViewDataSource", "UICollectionViewDelegate",
            "UICollectionViewDataSource", "UICollectionViewDelegateFlowLayout", "UIContextMenuInteractionDelegate",
            "IUIContextMenuInteractionDelegate", "UIViewControllerPreviewingDelegate",
            "IUIViewControllerPreviewingDelegate",
        ])
}
