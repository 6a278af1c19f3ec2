extension Survey {
    /// Stands in until discovery is there, which then takes precedence.
    @_disfavoredOverload package init<Request>(_ request: Request) {}
}
