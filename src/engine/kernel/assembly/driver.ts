/** Has the driver write into the table what the scorer makes of this entry. */
export declare function evaluate(entry: usize): void;
