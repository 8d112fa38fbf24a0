/** AssemblyScript's type for addresses. With it, TypeScript can read assembly/layout.ts too. */
declare type usize = number;
