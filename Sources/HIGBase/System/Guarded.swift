#if canImport(Darwin)
    import Darwin
#else
    import Glibc
#endif

/// A value that several threads may change, one at a time.
package final class Guarded<Value>: @unchecked Sendable {
    private let mutex: UnsafeMutablePointer<pthread_mutex_t> = .allocate(capacity: 1)
    private var value: Value

    package init(_ value: Value) {
        self.value = value
        pthread_mutex_init(mutex, nil)
    }

    deinit {
        pthread_mutex_destroy(mutex)
        mutex.deallocate()
    }

    package func withLock<Output>(_ body: (inout Value) -> Output) -> Output {
        pthread_mutex_lock(mutex)
        defer { pthread_mutex_unlock(mutex) }
        return body(&value)
    }
}

/// A value made at most once, by the first thread that asks for it.
package struct Once<Value: Sendable>: Sendable {
    private let stored: Guarded<Value?> = Guarded(nil)

    package init() {}

    package func value(_ make: () -> Value) -> Value {
        stored.withLock { stored in
            let value: Value = stored ?? make()
            stored = .some(value)
            return value
        }
    }
}

/// Values made at most once for each key. Making one does not hold up the threads that ask for another.
package struct Memo<Key: Hashable & Sendable, Value: Sendable>: Sendable {
    private let slots: Guarded<[Key: Once<Value>]> = Guarded([:])

    package init() {}

    package func value(for key: Key, _ make: () -> Value) -> Value {
        let slot: Once<Value> = slots.withLock { slots in
            let slot: Once<Value> = slots[key] ?? Once()
            slots[key] = slot
            return slot
        }
        return slot.value(make)
    }
}
