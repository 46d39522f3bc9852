import type { VendorGuide } from '../../rule'

export const SECURITY: Record<string, VendorGuide> = {
  vault_token: { revoke: 'Run vault token revoke.' },
  consul_token: { revoke: 'Run consul acl token delete, or nomad acl token delete.' },
  doppler_token: { revoke: "Revoke it in Doppler, under Tokens or the config's Access tab." },
  onepassword_token: {
    revoke: "Revoke the service account's token, or regenerate the Secret Key, on 1Password.com.",
  },
  infisical_token: { revoke: 'Delete it in the Infisical project under Access Control.' },
  dotenv_vault_key: { revoke: 'Run npx dotenv-vault rotatekey.' },
  age_secret_key: {
    revoke: 'It cannot be revoked: encrypt the files to a new key, and rotate the secrets in them.',
  },
  okta_token: { revoke: 'Revoke it in the Okta Admin Console under Security, API, Tokens.' },
  auth0_secret: { revoke: "Rotate it in the Auth0 Dashboard, in the application's settings." },
  tailscale_key: {
    revoke: 'Revoke it in the Tailscale admin console under Settings, Keys.',
    page: 'https://login.tailscale.com/admin/settings/keys',
  },
  ngrok_token: { revoke: 'Reset it in the ngrok dashboard under Authtokens or API Keys.' },
  defined_networking_key: {
    revoke: 'Delete it in the Defined Networking admin panel under API keys.',
  },
  snyk_token: { revoke: "Revoke it in Snyk's account settings." },
  shodan_api_key: { revoke: 'Reset it on the Shodan account page.' },
  virustotal_api_key: { revoke: "Request a new key on VirusTotal's API key page." },
  recaptcha_secret: {
    revoke: 'Create a new key pair in the reCAPTCHA console and delete this one.',
  },
  meraki_api_key: { revoke: 'Revoke it in the Meraki dashboard under My profile.' },
  aikido_token: { revoke: "Regenerate it in Aikido's integration settings." },
  authress_key: { revoke: "Delete it in Authress, on the service client's page." },
  endor_labs_key: { revoke: 'Delete it in Endor Labs under Access Control, API Keys.' },
  onfido_token: { revoke: 'Revoke it in the Onfido dashboard under Developers, Tokens.' },
  persona_api_key: { revoke: 'Expire it in the Persona dashboard under API Keys.' },
  unkey_root_key: { revoke: 'Delete it in Unkey under Settings, Root Keys.' },
  stackhawk_api_key: { revoke: "Delete it in StackHawk's settings under API Keys." },
  dependency_track_key: { revoke: 'Remove it in Dependency-Track under Access Management, Teams.' },
}
