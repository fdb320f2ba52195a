<?php
/** The names on a board. */

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

const LONGEST_NAME = 24;

/** Characters that leave no mark. Spelt out, since PCRE before 10.40 has no name for them. */
const INVISIBLE = '/[\p{Cf}\x{34F}\x{115F}\x{1160}\x{17B4}\x{17B5}\x{180B}-\x{180F}\x{2065}\x{2800}\x{3164}\x{FE00}-\x{FE0F}\x{FFA0}\x{FFF0}-\x{FFF8}\x{1D159}\x{E0000}-\x{E0FFF}]/u';

/** Controls, and the overrides that make one name read as another. */
const FORBIDDEN = '/[\p{Cc}\x{202D}\x{202E}]/u';

function tidy_spaces( string $text ): string {
	return trim( (string) preg_replace( '/[\s\x{FEFF}]+/u', ' ', $text ), ' ' );
}

function is_visible( string $name ): bool {
	return preg_match( '/[\p{L}\p{N}\p{P}\p{S}]/u', preg_replace( INVISIBLE, '', $name ) );
}

/** WordPress runs without intl and mbstring, and an editor cannot add them. */
function normalise( string $text, string $form = 'NFKC' ): string {
	return extension_loaded( 'intl' ) ? (string) \Normalizer::normalize( $text, constant( "Normalizer::$form" ) ) : $text;
}

/** The same for names that look alike. docs/reference/club-protocol.md has the steps. */
function name_key( string $name ): string {
	$text = tidy_spaces( normalise( preg_replace( INVISIBLE, '', $name ), 'NFKD' ) );
	if ( preg_match( '/[A-Za-z]/', $text ) ) {
		$text = str_replace( array( 'η', 'ν', 'υ' ), array( 'n', 'v', 'u' ), $text );
	}
	$text = extension_loaded( 'mbstring' ) ? mb_convert_case( $text, MB_CASE_FOLD, 'UTF-8' ) : strtolower( $text );
	return md5( str_replace( 'rn', 'm', strtr( $text, look_alikes() ) ) );
}

/** @return array<string, string> For each character that passes for another, that other. */
function look_alikes(): array {
	static $table = array();
	if ( ! $table ) {
		foreach ( wp_json_file_decode( dirname( PLUGIN_FILE ) . '/look-alikes.json', array( 'associative' => true ) ) as $plain => $others ) {
			$table += array_fill_keys( preg_split( '//u', $others, -1, PREG_SPLIT_NO_EMPTY ), $plain );
		}
	}
	return $table;
}

/**
 * @param mixed $typed
 * @return string|\WP_Error
 */
function read_name( $typed ) {
	$name = is_string( $typed ) ? tidy_spaces( $typed ) : '';
	if ( ! is_visible( $name ) || preg_match( FORBIDDEN, trim( $typed, " \t\r\n" ) ) || mb_strlen( $name, 'UTF-8' ) > LONGEST_NAME ) {
		return refusal( 'name', sprintf( 'A name is one visible line of 1 to %d characters.', LONGEST_NAME ) );
	}
	return $name;
}

/** The public name in an account's profile, made to fit. Null while that is only the login or an email address. */
function account_name( \WP_User $user ): ?string {
	$name = preg_replace( FORBIDDEN, '', tidy_spaces( wp_specialchars_decode( $user->display_name, ENT_QUOTES ) ) );
	if ( is_email( $name ) || ! strcasecmp( $name, $user->user_login ) ) {
		return null;
	}
	$name = cut_name( $name, LONGEST_NAME );
	return is_visible( $name ) ? $name : null;
}

function cut_name( string $name, int $length ): string {
	return tidy_spaces( mb_substr( $name, 0, $length, 'UTF-8' ) );
}
