import type { VendorGuide } from '../../rule'

export const SECURITY: Record<string, VendorGuide> = {
  vault_token: {
    title: 'HashiCorp Vault token',
    revoke: 'Run vault token revoke.',
  },
  consul_token: {
    title: 'Consul or Nomad token',
    revoke: 'Run consul acl token delete, or nomad acl token delete.',
  },
  doppler_token: {
    title: 'Doppler token',
    revoke: "Revoke it in Doppler, under Tokens or the config's Access tab.",
  },
  onepassword_token: {
    title: '1Password token or Secret Key',
    revoke: "Revoke the service account's token, or regenerate the Secret Key, on 1Password.com.",
  },
  infisical_token: {
    title: 'Infisical service token',
    revoke: 'Delete it in the Infisical project under Access Control.',
  },
  dotenv_vault_key: {
    title: 'dotenv-vault key',
    revoke: 'Run npx dotenv-vault rotatekey.',
  },
  age_secret_key: {
    title: 'age secret key',
    revoke: 'It cannot be revoked: encrypt the files to a new key, and rotate the secrets in them.',
  },
  okta_token: {
    title: 'Okta API token',
    revoke: 'Revoke it in the Okta Admin Console under Security, API, Tokens.',
  },
  auth0_secret: {
    title: 'Auth0 client secret',
    revoke: "Rotate it in the Auth0 Dashboard, in the application's settings.",
  },
  tailscale_key: {
    title: 'Tailscale key',
    revoke: 'Revoke it in the Tailscale admin console under Settings, Keys.',
    page: 'https://login.tailscale.com/admin/settings/keys',
  },
  ngrok_token: {
    title: 'ngrok token',
    revoke: 'Reset it in the ngrok dashboard under Authtokens or API Keys.',
  },
  defined_networking_key: {
    title: 'Defined Networking API key',
    revoke: 'Delete it in the Defined Networking admin panel under API keys.',
  },
  snyk_token: {
    title: 'Snyk token',
    revoke: "Revoke it in Snyk's account settings.",
  },
  shodan_api_key: {
    title: 'Shodan API key',
    revoke: 'Reset it on the Shodan account page.',
  },
  virustotal_api_key: {
    title: 'VirusTotal API key',
    revoke: "Request a new key on VirusTotal's API key page.",
  },
  recaptcha_secret: {
    title: 'reCAPTCHA secret key',
    revoke: 'Create a new key pair in the reCAPTCHA console and delete this one.',
  },
  meraki_api_key: {
    title: 'Cisco Meraki API key',
    revoke: 'Revoke it in the Meraki dashboard under My profile.',
  },
  aikido_token: {
    title: 'Aikido token',
    revoke: "Regenerate it in Aikido's integration settings.",
  },
  authress_key: {
    title: 'Authress access key',
    revoke: "Delete it in Authress, on the service client's page.",
  },
  endor_labs_key: {
    title: 'Endor Labs API key',
    revoke: 'Delete it in Endor Labs under Access Control, API Keys.',
  },
  onfido_token: {
    title: 'Onfido API token',
    revoke: 'Revoke it in the Onfido dashboard under Developers, Tokens.',
  },
  persona_api_key: {
    title: 'Persona API key',
    revoke: 'Expire it in the Persona dashboard under API Keys.',
  },
  unkey_root_key: {
    title: 'Unkey root key',
    revoke: 'Delete it in Unkey under Settings, Root Keys.',
  },
  stackhawk_api_key: {
    title: 'StackHawk API key',
    revoke: "Delete it in StackHawk's settings under API Keys.",
  },
  dependency_track_key: {
    title: 'Dependency-Track API key',
    revoke: 'Remove it in Dependency-Track under Access Management, Teams.',
  },
}
