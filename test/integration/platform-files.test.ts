import { chmodSync, lstatSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { writeAtomically } from '#electron/platform/atomic-write'
import { decodeStrictly } from '#electron/platform/text-decoding'
import { streamUtf8 } from '#electron/platform/text-stream'
import { newSandbox } from '../support/monitor'

describe('writeAtomically', () => {
  test.each([
    [{}, { isLink: true, target: 'new', mode: 0o644 }],
    [{ mode: 0o700 }, { isLink: true, target: 'new', mode: 0o700 }],
    [{ followLinks: false }, { isLink: false, target: 'old', mode: 0o600 }],
  ])('over a link with %o', (options, wanted) => {
    const sandbox = newSandbox()
    const [target, link] = [sandbox.write('target', 'old'), sandbox.path('link')]
    chmodSync(target, 0o644)
    symlinkSync(target, link)
    writeAtomically(link, 'new', options)
    const isLink = lstatSync(link).isSymbolicLink()
    const mode = lstatSync(isLink ? target : link).mode & 0o777
    expect({ isLink, mode, target: readFileSync(target, 'utf8') }).toEqual(wanted)
    expect(readFileSync(link, 'utf8')).toBe('new')
  })

  test('a failure leaves no draft', () => {
    const sandbox = newSandbox()
    mkdirSync(sandbox.path('out/taken'), { recursive: true })
    expect(() => writeAtomically(sandbox.path('out/taken'), 'new')).toThrow(/EISDIR/)
    expect(readdirSync(sandbox.path('out'))).toEqual(['taken'])
  })
})

describe('decoding', () => {
  const TEXT = '{"name": "Zoë 🦜"}'
  const utf16 = () => Buffer.from(`\ufeff${TEXT}`, 'utf16le')

  async function asUtf8(bytes: Buffer) {
    const pieces: Buffer[] = []
    for await (const piece of streamUtf8([...bytes].map((byte) => Buffer.of(byte))))
      pieces.push(piece)
    return Buffer.concat(pieces)
  }

  test('a byte order mark decides the encoding', () => {
    for (const bytes of [Buffer.from(`\ufeff${TEXT}`), utf16(), utf16().swap16()])
      expect(decodeStrictly(bytes)).toBe(TEXT)
  })

  test('other encodings are refused by name', () => {
    expect(() => decodeStrictly(Buffer.from('Zoë!', 'latin1'))).toThrow('not saved as UTF-8')
    expect(() => decodeStrictly(Buffer.from('{}', 'utf16le'))).toThrow('without a byte order mark')
  })

  test('stored positions count UTF-8 as it is, and UTF-16 as UTF-8 without its mark', async () => {
    const damaged = Buffer.concat([Buffer.from(`\ufeff${TEXT}`), Buffer.of(0xff)])
    expect(await asUtf8(gzipSync(damaged))).toEqual(damaged)
    for (const bytes of [utf16(), gzipSync(utf16().swap16())])
      expect(await asUtf8(bytes)).toEqual(Buffer.from(TEXT))
  })
})
