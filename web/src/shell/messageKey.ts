/**
 * A catalogue holds a message under a hash of its English text (32-bit FNV-1a). The page's script
 * has the English already, and a second copy would be over a quarter of the catalogue's download.
 */
export function messageKey(message: string, context?: string): string {
  const text = context ? `${context}\u0004${message}` : message;
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}
