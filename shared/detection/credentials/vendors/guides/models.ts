import type { VendorGuide } from '../../rule'

export const MODELS: Record<string, VendorGuide> = {
  openai_api_key: {
    revoke: 'Delete it on the OpenAI platform under API keys.',
    page: 'https://platform.openai.com/api-keys',
  },
  anthropic_api_key: {
    revoke:
      'Delete it in the Claude Console under API keys; for a sign-in token, log out of that session.',
    page: 'https://platform.claude.com/settings/keys',
  },
  huggingface_token: {
    revoke: 'Invalidate it on Hugging Face under Settings, Access Tokens.',
    page: 'https://huggingface.co/settings/tokens',
  },
  groq_api_key: {
    revoke: 'Delete it in the Groq console under API Keys.',
    page: 'https://console.groq.com/keys',
  },
  xai_api_key: {
    revoke: 'Delete it in the xAI console under API Keys.',
    page: 'https://console.x.ai',
  },
  openrouter_api_key: {
    revoke: "Delete it in OpenRouter's settings under API Keys.",
    page: 'https://openrouter.ai/settings/keys',
  },
  perplexity_api_key: {
    revoke: "Delete it in Perplexity's API settings.",
    page: 'https://www.perplexity.ai/settings/api',
  },
  replicate_token: {
    revoke: 'Disable it on Replicate under API tokens.',
    page: 'https://replicate.com/account/api-tokens',
  },
  deepseek_api_key: {
    revoke: 'Delete it on the DeepSeek platform under API keys.',
    page: 'https://platform.deepseek.com/api_keys',
  },
  dashscope_api_key: { revoke: "Delete it on Model Studio's API key page." },
  mistral_api_key: {
    revoke: 'Delete it in the Mistral console under API Keys.',
    page: 'https://console.mistral.ai/api-keys',
  },
  cohere_api_key: {
    revoke: 'Delete it in the Cohere dashboard under API Keys.',
    page: 'https://dashboard.cohere.com/api-keys',
  },
  together_api_key: { revoke: "Revoke it in Together AI's settings under API Keys." },
  fireworks_api_key: { revoke: "Delete it in Fireworks AI's settings under API Keys." },
  cerebras_api_key: { revoke: 'Delete it in Cerebras Cloud under API Keys.' },
  nvidia_api_key: { revoke: 'Delete it in NGC under Setup, API Keys.' },
  anyscale_api_key: { revoke: 'Revoke it in the Anyscale console under API keys.' },
  elevenlabs_api_key: {
    revoke: 'Delete it in ElevenLabs under API Keys.',
    page: 'https://elevenlabs.io/app/settings/api-keys',
  },
  deepgram_api_key: { revoke: 'Delete it in the Deepgram console under API Keys.' },
  assemblyai_api_key: { revoke: 'Delete it in the AssemblyAI dashboard under API Keys.' },
  stability_api_key: { revoke: 'Delete it on the Stability AI platform under API Keys.' },
  langsmith_api_key: { revoke: 'Delete it in LangSmith under Settings, API Keys.' },
  langfuse_secret_key: { revoke: "Delete it in the Langfuse project's settings under API Keys." },
  wandb_api_key: { revoke: 'Delete it in the W&B user settings under API keys.' },
  pinecone_api_key: { revoke: 'Delete it in the Pinecone console under API keys.' },
  voyage_api_key: { revoke: 'Revoke it in the Voyage AI dashboard under API keys.' },
  jina_api_key: { revoke: "Revoke it in Jina AI's API key manager." },
  tavily_api_key: { revoke: 'Delete it in the Tavily dashboard under API Keys.' },
  firecrawl_api_key: { revoke: 'Delete it in the Firecrawl dashboard under API Keys.' },
  llamacloud_api_key: { revoke: 'Delete it in LlamaCloud under API Keys.' },
  runpod_api_key: { revoke: 'Revoke it in Runpod under Settings, API Keys.' },
  e2b_api_key: { revoke: 'Delete it in the E2B dashboard under API Keys.' },
  cursor_api_key: { revoke: 'Delete it in the Cursor dashboard, where API keys are listed.' },
  kaggle_token: { revoke: 'Expire it in Kaggle under Settings, API.' },
  gemini_api_key: {
    revoke: 'Delete it in Google AI Studio under API keys.',
    page: 'https://aistudio.google.com/apikey',
  },
  minimax_api_key: {
    revoke: 'Delete it on the MiniMax platform under API Keys.',
    page: 'https://platform.minimax.io/user-center/basic-information/interface-key',
  },
  moonshot_api_key: { revoke: 'Delete it in the Kimi or Moonshot AI console under API Keys.' },
  zai_api_key: { revoke: 'Delete it on the Z.ai platform under API Keys.' },
  ollama_api_key: { revoke: 'Delete it on ollama.com under Settings, Keys.' },
  devin_api_key: { revoke: "Revoke it in Devin's settings, under API keys or service users." },
  cartesia_api_key: { revoke: 'Delete it in the Cartesia playground under API Keys.' },
  daytona_api_key: { revoke: 'Revoke it in the Daytona dashboard under Keys.' },
}
