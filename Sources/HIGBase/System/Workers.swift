#if canImport(Darwin)
    import Darwin
#else
    import Glibc
#endif

/// Spreads work over threads. Results keep the order of their inputs, so output never depends on the thread count.
package struct Workers: Sendable {
    package let count: Int

    /// One worker for each core, up to the number past which the file system is the limit.
    package static var automatic: Workers { Workers(count: min(8, sysconf(Int32(_SC_NPROCESSORS_ONLN)))) }

    package init(count: Int) {
        self.count = min(max(1, count), 64)
    }

    package func map<Input: Sendable, Output: Sendable>(
        _ inputs: [Input], _ transform: @escaping @Sendable (Input) -> Output
    ) -> [Output] {
        guard count > 1, inputs.count > 1 else { return inputs.map(transform) }
        let progress: Guarded<(next: Int, outputs: [Output?])> = Guarded((0, inputs.map { _ in nil }))
        Self.run(onThreads: min(count, inputs.count)) {
            var finished: (index: Int, output: Output)?
            while true {
                let index: Int = progress.withLock { progress in
                    if let finished { progress.outputs[finished.index] = .some(finished.output) }
                    progress.next += 1
                    return progress.next - 1
                }
                guard index < inputs.count else { return }
                finished = (index, transform(inputs[index]))
            }
        }
        return progress.withLock { $0.outputs.compactMap { $0 } }
    }

    private final class Job: Sendable {
        let work: @Sendable () -> Void

        init(_ work: @escaping @Sendable () -> Void) {
            self.work = work
        }
    }

    /// Runs `work` on this thread and on further ones. A thread that cannot be started only costs time.
    private static func run(onThreads count: Int, _ work: @escaping @Sendable () -> Void) {
        let job: Job = Job(work)
        var attributes: pthread_attr_t = pthread_attr_t()
        pthread_attr_init(&attributes)
        // Parsers recurse up to the nesting limit, and macOS gives a new thread only 512 KB.
        pthread_attr_setstacksize(&attributes, 8 << 20)
        let threads: [pthread_t] = (1..<count).compactMap { _ in start(job, attributes: &attributes) }
        pthread_attr_destroy(&attributes)
        work()
        for thread in threads { pthread_join(thread, nil) }
        withExtendedLifetime(job) {}
    }

    private static func start(_ job: Job, attributes: inout pthread_attr_t) -> pthread_t? {
        #if canImport(Darwin)
            var thread: pthread_t?
        #else
            var thread: pthread_t = 0
        #endif
        let status: Int32 = pthread_create(
            &thread, &attributes,
            { argument in
                Heap.preferHugePages()
                let job: UnsafeMutableRawPointer? = argument
                if let job { Unmanaged<Job>.fromOpaque(job).takeUnretainedValue().work() }
                return nil
            }, Unmanaged.passUnretained(job).toOpaque())
        return status == 0 ? thread : nil
    }
}
