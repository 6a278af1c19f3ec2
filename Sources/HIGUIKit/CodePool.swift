import HIGCode
import HIGModel

/// What the threads that read one app share. Each has an `AppCode` of its own, whose caches change no answer, so it
/// makes no difference which thread reads what.
final class CodePool: Sendable {
    let groups: [ScannedGroup]
    let context: AppContext
    let depth: ReadingDepth
    let workers: Workers
    let waysToSheets: Once<Set<Member>> = Once()
    let idle: Guarded<[AppCode]> = Guarded([])

    init(_ groups: [ScannedGroup], context: AppContext, depth: ReadingDepth, workers: Workers) {
        self.groups = groups
        self.context = context
        self.depth = depth
        self.workers = workers
    }
}

extension AppCode {
    /// Reads on as many threads as are free. The results keep the order of the inputs.
    func map<Input: Sendable, Output: Sendable>(
        _ inputs: [Input], _ read: @escaping @Sendable (AppCode, Input) -> Output
    ) -> [Output] {
        let own: Guarded<[AppCode]> = Guarded([self])
        return pool.workers.map(inputs) { [pool] input in
            let first: AppCode? = own.withLock { $0.popLast() }
            let code: AppCode = first ?? pool.idle.withLock { $0.popLast() } ?? AppCode(pool)
            defer { (first == nil ? pool.idle : own).withLock { $0.append(code) } }
            return read(code, input)
        }
    }
}
