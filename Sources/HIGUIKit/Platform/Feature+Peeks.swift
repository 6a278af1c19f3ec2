extension Feature {
    static let peeks: Feature = Feature(
        callbacks: [
            Callback(.peek, "previewingContext:viewControllerForLocation:", cSharp: "GetViewControllerForPreview"),
            Callback(.pop, "previewingContext:commitViewController:", cSharp: "CommitViewController"),
            Callback(.peek, "webView:previewingViewControllerForElement:defaultActions:"),
            Callback(.pop, "webView:commitPreviewingViewController:"),
            Callback(.previewActions, "previewActionItems", cSharp: "PreviewActionItems"),
        ],
        types: [
            SystemType("UIPreviewAction", is: .action, in: .peek, fields: ["title", "style", "handler"]),
            SystemType("UIPreviewActionGroup", is: .menu, fields: ["title", "style", "actions"], children: "actions"),
        ], names: ["registerForPreviewing", "UIViewControllerPreviewing"])

    static let force: Feature = Feature(
        callbacks: [
            Callback(.touches, "touchesBegan:withEvent:", cSharp: "TouchesBegan"),
            Callback(.touches, "touchesMoved:withEvent:", cSharp: "TouchesMoved"),
            Callback(.touches, "touchesEnded:withEvent:", cSharp: "TouchesEnded"),
            Callback(.touches, "touchesCancelled:withEvent:", cSharp: "TouchesCancelled"),
        ], names: ["UITouch", "allTouches"], alsoNeeded: ["force", ".Force"])

    static let capability: Feature = Feature(names: ["forceTouchCapability", "maximumPossibleForce"])
}

extension SystemMember {
    static let registersPeek = SystemMember("registerForPreviewing", "registerForPreviewingWithDelegate")
    static let touches = SystemMember(
        "allTouches", "touches", "touchesForView", "touchesForWindow", "touchesForGestureRecognizer",
        "coalescedTouches", "coalescedTouchesForTouch", "predictedTouches", "predictedTouchesForTouch")
    static let sourceRect = SystemMember("sourceRect")
    static let preferredSize = SystemMember("preferredContentSize")
    static let findsRow = SystemMember(
        "indexPathForRow", "indexPathForRowAtPoint", "indexPathForItem", "indexPathForItemAtPoint", "indexPath",
        "indexPathForCell")
}

enum ForceNames {
    static let force: [String] = ["force", "Force"]
    static let capability: [String] = ["forceTouchCapability", "ForceTouchCapability"]
    static let maximum: [String] = ["maximumPossibleForce", "MaximumPossibleForce"]
    static let stylus: [String] = [
        "pencil", "stylus", "Stylus", "Pencil", "UITouchTypeStylus", "UITouchTypePencil", "altitudeAngle",
        "AltitudeAngle", "azimuthAngle", "azimuthAngleInView", "azimuthUnitVector", "azimuthUnitVectorInView",
        "GetAzimuthAngle", "estimatedProperties", "EstimatedProperties", "estimationUpdateIndex",
    ]
    /// Boolean properties of views, which are no record of the capability when they are set under its test.
    static let appearance: Set<String> = ["hidden", "isHidden", "Hidden", "animated"]
}
