import './symbols.css'
import './base.css'
