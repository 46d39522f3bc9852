import type { VendorRule } from '../rule'

export const VENDOR_RULES: VendorRule[] = [
  {
    type: 'github_pat',
    title: 'GitHub token',
    revoke: 'Delete it in GitHub under Settings, Developer settings, Personal access tokens.',
    keywords: ['ghp_'],
    pattern: /(?<![A-Za-z0-9])ghp_[A-Za-z0-9]{36,251}/y,
    examples: { yes: ['token «ghp_{alnum:36}»'], no: ['ghp_short'] },
  },
]
