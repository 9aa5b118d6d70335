/** A fault that whoever ran the command can mend. Its message is one sentence, shown without a stack. */
export class Failure extends Error {}
