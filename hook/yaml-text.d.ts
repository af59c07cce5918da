// The bundler turns an imported workflow into its text.
declare module '*.yml' {
  const text: string;
  export default text;
}
