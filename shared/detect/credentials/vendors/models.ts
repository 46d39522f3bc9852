import { marked, named, prefixed, vendor } from './formats'

export const MODELS = [
  vendor(
    'openai_api_key',
    'OpenAI API key',
    'Delete it on the OpenAI platform under API keys.',
    prefixed('sk-proj- sk-svcacct- sk-admin- sk-None- sk-service-', '{url:156:20-300}'),
    prefixed('sk-', '{alnum:48:40-64}'),
    marked('sk-{url:20:10-120}', 'T3BlbkFJ', '{url:20:10-120}'),
    named('openai', '{hex:32} sk-{alnum:32:20-39}'),
  ),
  vendor(
    'anthropic_api_key',
    'Anthropic API key',
    'Delete it in the Claude Console under API keys; for a sign-in token, log out of that session.',
    prefixed('sk-ant-', '{url:101:24-300}'),
  ),
].flat()
