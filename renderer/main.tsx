import './api/no-eval'
import '@fontsource-variable/inter/wght.css'
import './styles/tokens.css'
import './styles/base.css'
import './styles/controls.css'
import './styles/cards.css'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { notifyInBrowser } from './alerts/browser-notifications'
import { connect, viewRequests } from './api/client'
import { App } from './shell/App'
import { openView } from './shell/navigation'

viewRequests.on(openView)
notifyInBrowser()
connect()

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
)
