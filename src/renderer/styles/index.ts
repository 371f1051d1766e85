import './symbols.css'
import './base.css'
import './shared.css'
