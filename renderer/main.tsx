import './api/no-eval'
import '@fontsource-variable/inter/wght.css'
import './ui/styles/tokens.css'
import './ui/styles/base.css'
import './ui/styles/controls.css'
import './ui/styles/cards.css'
import './ui/styles/filters.css'
import './ui/styles/options.css'
import { QueryClientProvider } from '@tanstack/react-query'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { notifyInBrowser } from './features/alerts'
import { connect, viewRequests } from './api/client'
import { queryClient, refetchOnChanges } from './api/query'
import { App } from './app/App'
import { openView } from './app/open-view'
import { followAddress } from './ui/address-bar'
import { showScreen, useNavigation } from './ui/navigation'
import { toast } from './ui/Toast'
import { ignoreRepeatedGestures } from './ui/one-gesture'

followAddress(useNavigation, showScreen, () =>
  toast({ text: 'Perch has no screen at that address, so this is Live.' }),
)
ignoreRepeatedGestures()
viewRequests.on(openView)
notifyInBrowser()
refetchOnChanges()
connect()

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <QueryClientProvider client={queryClient}>
      <App />
    </QueryClientProvider>
  </StrictMode>,
)
