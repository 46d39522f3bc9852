import { z } from 'zod'

// zod would otherwise try to compile its checks, which the content policy forbids.
z.config({ jitless: true })
