#if canImport(Glibc)
    import Glibc
#endif

/// The process lives for a fraction of a second, and a good part of that would go on mapping and freeing memory.
package enum Heap {
    /// Just under the largest size that glibc will serve from a thread's heap instead of a mapping of its own.
    private static let blockSize: Int = 30 << 20

    /// Asks Linux to back this thread's next allocations with huge pages, which saves thousands of page faults.
    /// The block is never touched, so it costs no memory, and where the advice is not taken nothing changes.
    package static func preferHugePages() {
        #if os(Linux) && canImport(Glibc)
            // The first block gets its own mapping. Freeing that raises glibc's threshold, so the second is the heap's top.
            for _ in 0..<2 {
                guard let block = malloc(blockSize) else { return }
                let start: UnsafeMutableRawPointer = block + (-Int(bitPattern: block) & (Int(getpagesize()) - 1))
                madvise(start, blockSize - (start - block), MADV_HUGEPAGE)
                free(block)
            }
        #endif
    }

    /// Keeps a value until the process ends.
    package static func abandon(_ value: Any) {
        UnsafeMutablePointer<Any>.allocate(capacity: 1).initialize(to: value)
    }
}
