/** A program's arguments, sorted into options and operands the way that getopt does it. */
export class Options {
  readonly operands: string[] = []
  /** Where `--` stood among the operands, or -1. */
  readonly separator: number = -1
  private readonly given: [name: string, value: string][] = []

  /**
   * `takingValue` names the options that take a value, between spaces. With `stopsAtOperand`,
   * everything from the first operand on is an operand, as it is for `sudo`.
   */
  constructor(args: string[], takingValue = '', stopsAtOperand = false) {
    const takesValue = (name: string) => ` ${takingValue} `.includes(` ${name} `)
    let isOver = false
    for (let at = 0; at < args.length; at++) {
      const arg = args[at]!
      if (isOver || !/^-./s.test(arg)) {
        this.operands.push(arg)
        isOver ||= stopsAtOperand
      } else if (arg === '--') {
        this.separator = this.operands.length
        isOver = true
      } else if (arg.startsWith('--') || takesValue(arg)) {
        const [name = arg, value] = arg.split(/=(.*)/s)
        this.given.push([name, value ?? (takesValue(name) ? (args[++at] ?? '') : '')])
      } else {
        for (let letter = 1; letter < arg.length; letter++) {
          const name = `-${arg[letter]}`
          const hasValue = takesValue(name)
          this.given.push([name, hasValue ? arg.slice(letter + 1) || (args[++at] ?? '') : ''])
          if (hasValue) break
        }
      }
    }
  }

  /** `names` are the spellings of an option, between spaces. */
  values(names: string): string[] {
    const wanted = names.split(' ')
    return this.given.filter(([name]) => wanted.includes(name)).map(([, value]) => value)
  }

  has(names: string): boolean {
    return this.values(names).length > 0
  }

  value(names: string): string | undefined {
    return this.values(names).at(-1)
  }
}
