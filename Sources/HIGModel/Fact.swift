// Locations and text helpers are part of the model's vocabulary, so a rule needs no other import.
@_exported import HIGBase

/// A value and the place where it is written.
package struct Located<Value: Sendable>: Sendable {
    package var value: Value
    package var location: Location

    package init(_ value: Value, at location: Location) {
        self.value = value
        self.location = location
    }
}

/// What a reader found out. A rule may conclude something from `absent`, and never from `unknown`.
package enum Fact<Value: Sendable>: Sendable {
    case known(Value)
    case absent
    /// Where and why is kept in `App.unresolved`.
    case unknown

    /// Known if there is a value; otherwise absent, unless the input is only partly understood.
    package init(_ value: Value?, isPartial: Bool = false) {
        self = value.map(Fact.known) ?? (isPartial ? .unknown : .absent)
    }

    package var value: Value? { if case .known(let value) = self { value } else { nil } }
    package var isAbsent: Bool { if case .absent = self { true } else { false } }
    package var isUnknown: Bool { if case .unknown = self { true } else { false } }
}

extension Fact: Equatable where Value: Equatable {}

/// The elements that were seen, and whether there could be more.
package struct Listing<Element: Sendable>: Sendable {
    package var elements: [Element]
    package var isComplete: Bool

    package init(_ elements: [Element] = [], isComplete: Bool = true) {
        self.elements = elements
        self.isComplete = isComplete
    }

    /// What a listing is until a reader has seen all there is.
    package static var unread: Listing { Listing(isComplete: false) }

    package var isKnownEmpty: Bool { isComplete && elements.isEmpty }
}

/// On how many of the paths through the code something holds.
package enum Frequency: Sendable {
    case never
    case sometimes
    case always
}

/// A value, call or file that a reader could not follow, so that rules stayed silent on it.
package struct Unresolved: Hashable, Sendable {
    /// A sentence without its full stop, such as `The title is computed at run time`.
    package let reason: String
    package let location: Location

    /// Whether it lies past one of the reader's limits, so that what is missing there may well be in the app.
    package let isPastLimit: Bool

    package init(_ reason: String, at location: Location, isPastLimit: Bool = false) {
        self.isPastLimit = isPastLimit
        self.reason = reason
        self.location = location
    }

    package static func areInOrder(_ first: Unresolved, _ second: Unresolved) -> Bool {
        let (one, other): (Location, Location) = (first.location, second.location)
        return (one.path, one.range.lowerBound, one.range.upperBound, first.reason) < (
            other.path, other.range.lowerBound, other.range.upperBound, second.reason
        )
    }
}

/// What any element of a spec may carry besides its meaning.
package struct Remarks: Equatable, Sendable {
    package var note: String?
    package var ignoredRules: [String]
    /// The `partial` attribute as written. Rules ask the facts and listings, which readers derive from it.
    package var isPartial: Bool

    package init(note: String? = nil, ignoredRules: [String] = [], isPartial: Bool = false) {
        self.note = note
        self.ignoredRules = ignoredRules
        self.isPartial = isPartial
    }
}

/// The kind of input that something was read from. Help text is phrased for it.
package enum Origin: Equatable, Sendable {
    case spec
    case propertyList
    case storyboard
    case code(SourceLanguage)
    /// A script or configuration that gives quick actions to a framework's library.
    case library(LibraryWording)
}

package enum SourceLanguage: Sendable {
    case swift
    case objectiveC
    case cSharp
}
