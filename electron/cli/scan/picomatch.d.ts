// The package ships no types. This is the part of it that Perch uses.
declare module 'picomatch' {
  export default function picomatch(
    globs: string[],
    options: { dot: boolean; nonegate: boolean },
  ): (path: string) => boolean
}
