#if canImport(Darwin)
    import Darwin
#else
    import Glibc
#endif

/// A parallel map. Copies share one allowance of threads, so nested maps keep to `count` together.
package struct Workers: Sendable {
    package let count: Int
    /// How many more threads may be started now.
    private let spare: Guarded<Int>

    /// One worker for each core, up to the number past which the file system is the limit.
    package static var automatic: Workers { Workers(count: min(8, sysconf(Int32(_SC_NPROCESSORS_ONLN)))) }

    package init(count: Int) {
        self.count = min(max(1, count), 64)
        spare = Guarded(self.count - 1)
    }

    /// Results keep the order of their inputs, so output never depends on the number of threads.
    package func map<Input: Sendable, Output: Sendable>(
        _ inputs: [Input], _ transform: @escaping @Sendable (Input) -> Output
    ) -> [Output] {
        guard count > 1, inputs.count > 1 else { return inputs.map(transform) }
        let waiting: Guarded<Range<Int>> = Guarded(inputs.indices)
        let outputs: Guarded<[Output?]> = Guarded(Array(repeating: nil, count: inputs.count))
        @Sendable func finish(_ index: Int) {
            let output: Output = transform(inputs[index])
            outputs.withLock { $0[index] = .some(output) }
        }
        let helper = Job { [spare] in
            while let index = waiting.withLock({ $0.popFirst() }) { finish(index) }
            spare.withLock { $0 += 1 }
        }
        var threads: [pthread_t] = []
        while let index = waiting.withLock({ $0.popFirst() }) {
            // Other work may have ended since the last input, and left its thread free.
            let wanted: Int = waiting.withLock { $0.count } - threads.count
            threads += (0..<takeThreads(wanted)).compactMap { _ in helper.start() }
            finish(index)
        }
        // While this thread only waits, the maps inside the last inputs may use another in its place.
        spare.withLock { $0 += threads.isEmpty ? 0 : 1 }
        for thread in threads { pthread_join(thread, nil) }
        spare.withLock { $0 -= threads.isEmpty ? 0 : 1 }
        withExtendedLifetime(helper) {}
        return outputs.withLock { $0.compactMap { $0 } }
    }

    private func takeThreads(_ wanted: Int) -> Int {
        spare.withLock { spare in
            let taken: Int = max(0, min(spare, wanted))
            spare -= taken
            return taken
        }
    }
}

/// Work that several threads do at once. Dispatch is not used, since its threads have 512 KB of stack on macOS and
/// parsers recurse up to the nesting limit.
private final class Job: Sendable {
    private let work: @Sendable () -> Void

    init(_ work: @escaping @Sendable () -> Void) {
        self.work = work
    }

    /// A thread that cannot be started only costs time.
    func start() -> pthread_t? {
        #if canImport(Darwin)
            var thread: pthread_t?
        #else
            var thread: pthread_t = 0
        #endif
        var attributes: pthread_attr_t = pthread_attr_t()
        pthread_attr_init(&attributes)
        defer { pthread_attr_destroy(&attributes) }
        pthread_attr_setstacksize(&attributes, 8 << 20)
        let status: Int32 = pthread_create(
            &thread, &attributes,
            { argument in
                let job: UnsafeMutableRawPointer? = argument
                if let job { Unmanaged<Job>.fromOpaque(job).takeUnretainedValue().work() }
                return nil
            }, Unmanaged.passUnretained(self).toOpaque())
        return status == 0 ? thread : nil
    }
}
