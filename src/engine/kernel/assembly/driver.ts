/** Has the driver write into the table what the scorer makes of this entry or multiset. */
export declare function evaluate(entry: usize): void;

/** Throws if the calling thread has overrun its deadline. */
export declare function checkpoint(steps: i32): void;
