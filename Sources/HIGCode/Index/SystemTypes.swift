/// What is known of the system's types without seeing them, by their whole names.
package struct SystemTypes: Sendable {
    /// Enough of the hierarchy to find what an app adds to it in extensions.
    private(set) var parents: [String: String] = [
        "String": "NSString", "Array": "Collection", "Collection": "Sequence",
    ]
    private(set) var protocols: Set<String> = [
        "Sendable", "Identifiable", "Equatable", "Hashable", "Comparable", "Codable", "Decodable", "Encodable",
        "CaseIterable", "AnyObject", "NSObjectProtocol", "NSCopying", "NSCoding", "ObservableObject", "IDisposable",
    ]
    /// Types whose values no check looks into, so that code which only makes one need not run.
    private(set) var opaque: Set<String> = [
        "URL", "NSURL", "Date", "NSDate", "Data", "NSData", "UUID", "IndexPath", "NSIndexPath", "UserDefaults",
        "NSAttributedString",
    ]
    private var names: Set<String> = [
        "NSObject", "NSString", "Sequence", "NSArray", "NSMutableArray", "NSDictionary", "NSMutableDictionary",
        "NSNumber", "NSSet", "Set", "Dictionary", "Int", "NSInteger", "Double", "Float", "Bool", "BOOL", "Bundle",
        "NSBundle", "ProcessInfo", "NSProcessInfo", "DispatchQueue",
    ]

    /// Swift's, Foundation's and .NET's, with those that a platform adds.
    package init(
        parents: [String: String] = [:], others: Set<String> = [], protocols: Set<String> = [], opaque: Set<String> = []
    ) {
        self.parents.merge(parents) { own, _ in own }
        self.protocols.formUnion(protocols)
        self.opaque.formUnion(opaque)
        names = names.union(others).union(self.parents.keys).union(parents.values).union(self.protocols).union(
            self.opaque)
    }

    package func contains(_ name: String) -> Bool { names.contains(name) }
}
