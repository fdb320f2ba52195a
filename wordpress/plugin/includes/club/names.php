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

/** The same for names that differ only in letter case, width, spacing or invisible characters. */
function name_key( string $name ): string {
	$text = preg_replace( INVISIBLE, '', $name );
	// WordPress runs without intl and mbstring, and an editor cannot add them.
	$text = extension_loaded( 'intl' ) ? \Normalizer::normalize( $text, \Normalizer::FORM_KC ) : $text;
	$text = extension_loaded( 'mbstring' ) ? mb_convert_case( $text, MB_CASE_FOLD, 'UTF-8' ) : strtolower( $text );
	return md5( tidy_spaces( $text ) );
}

/** @param mixed $typed */
function read_name( $typed ): string {
	$name = is_string( $typed ) ? tidy_spaces( $typed ) : '';
	if ( ! is_visible( $name ) || preg_match( FORBIDDEN, trim( $typed, " \t\r\n" ) ) || mb_strlen( $name, 'UTF-8' ) > LONGEST_NAME ) {
		throw new Refusal( 422, 'name', sprintf( 'A name is one visible line of 1 to %d characters.', LONGEST_NAME ) );
	}
	return $name;
}

/** The account's public name, made to fit. Many a site leaves an email address there. */
function account_name( \WP_User $user ): string {
	$name = wp_specialchars_decode( $user->display_name, ENT_QUOTES );
	$name = preg_replace( FORBIDDEN, '', tidy_spaces( is_email( $name ) ? strstr( $name, '@', true ) : $name ) );
	$name = tidy_spaces( mb_substr( $name, 0, LONGEST_NAME, 'UTF-8' ) );
	return is_visible( $name ) ? $name : "#$user->ID";
}
