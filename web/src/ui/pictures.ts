/** The API joins a list of pictures with commas. */
export const picturesIn = (images: string | undefined) => (images ?? '').split(',').filter(Boolean)
