import HIGModel

/// Every rule, in the order of the manual.
package enum Catalog {
    package struct Section: Sendable {
        package let title: String
        package let rules: [any Rule]
    }

    package static let sections: [Section] = []

    package static let rules: [any Rule] = sections.flatMap(\.rules)

    package static func rule(_ id: String) -> (any Rule)? { rules.first { $0.info.id == id } }
}
