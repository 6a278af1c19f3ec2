#if canImport(Darwin)
    import Darwin
#else
    import Glibc
#endif

/// A parallel map. Copies share one allowance of threads, and a thread that is free helps with any map that is open,
/// so nested maps keep `count` threads busy.
package struct Workers: Sendable {
    package let count: Int
    private let crew: Crew

    /// One worker for each core, up to the number past which the file system is the limit.
    package static var automatic: Workers { Workers(count: min(8, sysconf(Int32(_SC_NPROCESSORS_ONLN)))) }

    package init(count: Int) {
        self.count = min(max(1, count), 64)
        crew = Crew(helpers: self.count - 1)
    }

    /// Results keep the order of their inputs, so output never depends on the number of threads.
    package func map<Input: Sendable, Output: Sendable>(
        _ inputs: [Input], _ transform: @escaping @Sendable (Input) -> Output
    ) -> [Output] {
        guard count > 1, inputs.count > 1 else { return inputs.map(transform) }
        let outputs: [Once<Output>] = inputs.map { _ in Once() }
        // To ask for an output that a helper is making is to wait for it.
        @Sendable func output(_ index: Int) -> Output { outputs[index].value { transform(inputs[index]) } }
        let job = Job(waiting: Guarded(inputs.indices)) { _ = output($0) }
        crew.open(job, wanting: inputs.count - 1)
        while let index = job.next() { job.run(index) }
        return crew.waiting { inputs.indices.map(output) }
    }
}

private struct Job: Sendable {
    let waiting: Guarded<Range<Int>>
    let run: @Sendable (Int) -> Void

    func next() -> Int? { waiting.withLock { $0.popFirst() } }
}

/// The threads beside the first. Dispatch is not used, since its threads have 512 KB of stack on macOS and parsers
/// recurse up to the nesting limit.
private final class Crew: Sendable {
    private struct State {
        /// How many more threads may run now. Below zero, the next helper to finish an input ends.
        var spare: Int
        /// The oldest first.
        var jobs: [Job] = []
        var openMaps: Int = 0
        var threads: [pthread_t] = []
    }

    private let state: Guarded<State>

    init(helpers: Int) { state = Guarded(State(spare: helpers)) }

    func open(_ job: Job, wanting helpers: Int) {
        state.withLock { state in
            state.jobs.append(job)
            state.openMaps += 1
            start(helpers, in: &state)
        }
    }

    /// Ends a map. While its thread only waits for the last results, another may run in its place.
    func waiting<Results>(for results: () -> Results) -> Results {
        state.withLock { state in
            state.jobs.removeAll { $0.waiting.withLock(\.isEmpty) }
            state.spare += 1
            start(state.jobs.isEmpty ? 0 : 1, in: &state)
        }
        let all: Results = results()
        let ended: [pthread_t] = state.withLock { state in
            state.spare -= 1
            state.openMaps -= 1
            defer { if state.openMaps == 0 { state.threads = [] } }
            return state.openMaps == 0 ? state.threads : []
        }
        for thread in ended { pthread_join(thread, nil) }
        return all
    }

    /// A thread that cannot be started only costs time.
    private func start(_ wanted: Int, in state: inout State) {
        let threads: [pthread_t] = (0..<max(0, min(wanted, state.spare))).compactMap { _ in startThread() }
        state.spare -= threads.count
        state.threads += threads
    }

    private func help() {
        while let (job, index) = state.withLock(Self.nextInput) { job.run(index) }
    }

    /// Nil where the helper is to end.
    private static func nextInput(_ state: inout State) -> (Job, Int)? {
        for job in state.jobs where state.spare >= 0 {
            if let index = job.next() { return (job, index) }
        }
        state.spare += 1
        return nil
    }

    private func startThread() -> pthread_t? {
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
                let crew: UnsafeMutableRawPointer? = argument
                if let crew { Unmanaged<Crew>.fromOpaque(crew).takeUnretainedValue().help() }
                return nil
            }, Unmanaged.passUnretained(self).toOpaque())
        return status == 0 ? thread : nil
    }
}
