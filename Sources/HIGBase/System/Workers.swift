#if canImport(Darwin)
    import Darwin
#else
    import CThreads
    import Glibc
#endif

/// Spreads work over threads. Copies share one allowance, so nested work takes a thread only when one has come free.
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
        // Each task has its own slot, and all have ended before any is read.
        nonisolated(unsafe) let slots: UnsafeMutableBufferPointer<Output> = .allocate(capacity: inputs.count)
        defer { slots.deallocate() }
        run(tasks: inputs.count) { index in
            slots.initializeElement(at: index, to: transform(inputs[index]))
            return 0
        }
        return [Output](unsafeUninitializedCapacity: inputs.count) { outputs, count in
            count = outputs.moveInitialize(fromContentsOf: slots)
        }
    }

    /// Works through tasks that may bring further tasks, in no fixed order.
    package func drain<Task: Sendable>(_ first: [Task], _ work: @escaping @Sendable (Task) -> [Task]) {
        let tasks: Guarded<[Task]> = Guarded(first)
        run(tasks: first.count) { index in
            let further: [Task] = work(tasks.withLock { $0[index] })
            tasks.withLock { $0 += further }
            return further.count
        }
    }

    /// `work` does the task with that number, and returns how many it has added.
    private func run(tasks: Int, _ work: @escaping @Sendable (Int) -> Int) {
        let crew: Crew = Crew(tasks: tasks, spare: spare, work: work)
        crew.takeTasks()
        // While this thread only waits, work that is nested in the others' may use its place.
        spare.withLock { $0 += 1 }
        crew.waitForHelpers()
        spare.withLock { $0 -= 1 }
    }
}

/// The threads that work through one list of tasks.
private final class Crew: Sendable {
    private struct State {
        var next: Int = 0
        var end: Int
        var helpers: [pthread_t] = []
    }

    private let state: Guarded<State>
    private let spare: Guarded<Int>
    private let work: @Sendable (Int) -> Int

    init(tasks: Int, spare: Guarded<Int>, work: @escaping @Sendable (Int) -> Int) {
        state = Guarded(State(end: tasks))
        self.spare = spare
        self.work = work
    }

    func takeTasks() {
        var added: Int = 0
        while let (task, areMoreWaiting) = nextTask(afterAdding: added) {
            if areMoreWaiting { hireHelper() }
            added = work(task)
        }
    }

    func waitForHelpers() {
        while let helper = state.withLock({ $0.helpers.popLast() }) { pthread_join(helper, nil) }
    }

    private func nextTask(afterAdding added: Int) -> (Int, Bool)? {
        state.withLock { state in
            state.end += added
            guard state.next < state.end else { return nil }
            state.next += 1
            return (state.next - 1, state.next < state.end)
        }
    }

    /// A thread that cannot be started only costs time, and its place is not offered again.
    private func hireHelper() {
        let isAllowed: Bool = spare.withLock { spare in
            guard spare > 0 else { return false }
            spare -= 1
            return true
        }
        guard isAllowed, let helper = startThread() else { return }
        #if os(Linux)
            higlint_move_to_another_core(helper)
        #endif
        state.withLock { $0.helpers.append(helper) }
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
        // Parsers recurse up to the nesting limit, and macOS gives a new thread only 512 KB.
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

    private func help() {
        Heap.preferHugePages()
        takeTasks()
        spare.withLock { $0 += 1 }
    }
}
