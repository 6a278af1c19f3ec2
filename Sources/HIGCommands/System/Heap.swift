/// The process lives for a fraction of a second, so its memory need not be handed back.
enum Heap {
    /// Keeps a value until the process ends.
    static func abandon(_ value: Any) {
        UnsafeMutablePointer<Any>.allocate(capacity: 1).initialize(to: value)
    }
}
