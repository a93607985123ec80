/** The manifest's fields by which Foundry installs and updates the system (F-1). */
export interface Addresses {
  url: string;
  manifest: string;
  download: string;
}

/** Where the release of `tag` will be, in the GitHub repository at `repository`. */
export function addressesOf(repository: string, tag: string, version: string): Addresses {
  const url = repository.replace(/(\.git)?\/*$/, "");
  if (!/^https:\/\/[\w.-]+(:\d+)?\/[\w.-]+\/[\w.-]+$/.test(url))
    throw new Error(`"${repository}" is not a repository's address, which reads https://HOST/OWNER/NAME.`);
  if (tag !== `v${version}` && tag !== version)
    throw new Error(`The tag is "${tag}", but the version in system.json is ${version}. Tag it v${version}.`);
  return {
    url,
    manifest: `${url}/releases/latest/download/system.json`,
    download: `${url}/releases/download/${tag}/soda6.zip`,
  };
}
